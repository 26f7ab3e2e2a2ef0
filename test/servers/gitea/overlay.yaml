overlay: 1.1.0
info: { title: What Gitea 1.25 really sends, version: "1" }
actions:
  - description: An organization that owns a repository has an empty address.
    target: $.definitions.User.properties.email.format
    remove: true
  - description: A repository without templates gives null.
    target: $.responses.IssueTemplates.schema
    update: { x-nullable: true }
  - description: The settings are one object, and not a list.
    target: $.responses.UserSettings.schema
    remove: true
  - target: $.responses.UserSettings
    update: { schema: { $ref: "#/definitions/UserSettings" } }
