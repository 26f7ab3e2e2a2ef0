apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.preserve-unknown-in-list.example.com
spec:
  group: preserve-unknown-in-list.example.com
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
                steps:
                  type: array
                  x-kubernetes-preserve-unknown-fields: true
                  items:
                    type: object
                    properties:
                      name: { type: string }
                source:
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    url: { type: string }
