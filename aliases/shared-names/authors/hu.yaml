- names:
    - الحميدي
    - al-Humaydi
  type: author
  ask:
    - abu-bakr-al-humaydi
    - abu-abd-allah-al-humaydi
