apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.yaml-scalars.example.com
spec:
  group: yaml-scalars.example.com
  scope: Namespaced
  names:
    kind: Widget
    plural: widgets
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                match: &match
                  type: string
                  enum: [=, "!=", 2001-02-03]
                other:
                  <<: *match
                  description: The same, by a merge key.
                owner:
                  type: string
                  nullable: yes
