- names:
    - محمد بن أحمد بن عبد العزيز
  type: author
  ask:
    - al-utbi-al-qurtubi
    - ibn-al-rabwa
