"""What the Slack app must be allowed. deploy/slack-manifest.yaml asks for exactly these."""

SCOPES = {
    "app_mentions:read": "hear mentions",
    "channels:history": "read posts in public channels",
    "channels:read": "name a site after its public channel",
    "chat:write": "reply, and send the morning case",
    "commands": "take /tailgate",
    "files:read": "hear voice clips",
    "files:write": "upload the crew's poster, and workers' photos",
    "groups:history": "read posts in private channels",
    "groups:read": "name a site after its private channel",
    "im:history": "read direct messages",
    "users:read": "learn names and time zones",
}
