<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <!-- AppStream requires this. It covers this one file, and not the app. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>MVM Desktop</name>
  <summary>Play the story games Chariot and Main Void Main</summary>
  <description>
    <p>
      An unofficial table for Chariot, by Howard David Ingham, and Main Void Main, by Chris
      (“Bankuei”). It deals and referees tarot contests, rolls Heart, makes characters, keeps the
      chronicle of a campaign and prints sheets. Every action is saved as it is taken.
    </p>
  </description>
  <launchable type="desktop-id">mvm-desktop.desktop</launchable>
  <provides>
    <binary>mvm</binary>
    <mediatype>$media_type</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
