"""The site for browsing: Datasette, with Shuhra's own plugin and templates."""
