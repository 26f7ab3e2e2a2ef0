apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.storage.example.com
spec:
  group: storage.example.com
  scope: Namespaced
  names:
    kind: Backup
    plural: backups
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          description: Copies a volume to a bucket, once or on a schedule.
          type: object
          required: [spec]
          properties:
            spec:
              description: What to copy, and where.
              type: object
              required: [volume, target]
              x-kubernetes-validations:
                - rule: has(self.schedule) || self.keep == 1
                  message: only a scheduled backup can keep more than one copy
              properties:
                volume:
                  description: The name of a claim in the same namespace.
                  type: string
                  maxLength: 253
                schedule:
                  description: A cron expression. Without one, the backup runs once.
                  type: string
                keep:
                  description: How many copies to keep.
                  type: integer
                  minimum: 1
                  default: 1
                compression:
                  type: string
                  enum: [none, gzip, zstd]
                target:
                  description: Where the copies go.
                  type: object
                  required: [bucket]
                  properties:
                    bucket:
                      type: string
                      pattern: ^[a-z0-9][a-z0-9.-]{2,62}$
                    credentials:
                      description: The secret that holds the access key.
                      type: object
                      required: [name]
                      properties:
                        name:
                          type: string
                        key:
                          type: string
            status:
              type: object
              properties:
                lastRun:
                  description: When the latest copy was finished.
                  type: string
                  format: date-time
