# The Slack app. At https://api.slack.com/apps, choose Create New App, From a manifest, and paste this.
display_information:
  name: Tailgate
  description: The safety rule that applies, and the past accident that matters today
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Tailgate
  slash_commands:
    - command: /tailgate
      description: Site settings, the crew and today's case
      usage_hint: help
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  token_rotation_enabled: false
