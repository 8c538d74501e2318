- names:
    - عقلاء المجانين
    - Uqala al-Majanin
  type: book
  ask:
    - uqala-al-majanin
    - uqala-al-majanin-al-hasan-ibn-ismail-al-darrab
