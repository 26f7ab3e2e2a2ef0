apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.property-inherited-names.example.com
spec:
  group: property-inherited-names.example.com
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
            constructor: { type: string }
            spec:
              type: object
              properties:
                __proto__:
                  type: object
                  properties:
                    size: { type: integer }
                constructor: { type: string }
                toString: { type: integer }
                valueOf: { type: boolean }
                hasOwnProperty: { type: string }
