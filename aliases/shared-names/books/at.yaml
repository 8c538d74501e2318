- names:
    - الآثار
    - al-Athar
  type: book
  ask:
    - al-athar-al-shaybani
    - al-athar-abu-yusuf

- names:
    - كتاب المقالات
  type: book
  ask:
    - atwaq-al-dhahab
    - kitab-al-maqalat
