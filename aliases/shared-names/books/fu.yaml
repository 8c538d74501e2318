- names:
    - الفروق
    - al-Furuq
  type: book
  ask:
    - al-furuq-al-qarafi
    - al-furuq-al-lughawiyya
    - al-furuq-asad-al-karabisi
    - al-furuq-ibn-sunayna-al-samarri

- names:
    - الفروق الفقهية
    - al-Furuq al-Fiqhiyya
  type: book
  ask:
    - al-furuq-al-fiqhiyya-abu-al-fadl-al-dimashqi
    - al-furuq-al-fiqhiyya-yaqub-al-bahusayn
