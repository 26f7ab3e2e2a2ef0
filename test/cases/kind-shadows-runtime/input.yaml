apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: models.kind-shadows-runtime.example.com
spec:
  group: kind-shadows-runtime.example.com
  scope: Namespaced
  names:
    kind: Model
    plural: models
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
              additionalProperties:
                type: object
                required: [weight]
                properties:
                  weight: { type: integer, minimum: 1 }
