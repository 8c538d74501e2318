- names:
    - الذهبي
    - al-Dhahabi
  type: author
  default: al-dhahabi
  others:
    - muhammad-husayn-al-dhahabi
  reason: Al-Dhahabi alone is the author of the Siyar.
