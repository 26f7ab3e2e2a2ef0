apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.enum-objects-and-lists.example.com
spec:
  group: enum-objects-and-lists.example.com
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
                pair:
                  type: array
                  items: { type: integer }
                  enum: [[1, 2], []]
                size:
                  type: object
                  properties:
                    width: { type: integer }
                  enum: [{ width: 1 }, { width: 2 }]
                port:
                  x-kubernetes-int-or-string: true
                  enum: [80, http]
