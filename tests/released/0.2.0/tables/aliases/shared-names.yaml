- names:
    - الفيلسوف
  type: author
  ask:
    - ibn-rushd
    - al-ghazali
