- names:
    - الكليات
    - al-Kulliyyat
  type: book
  ask:
    - al-kulliyyat-al-kafawi
    - al-kulliyyat-fi-al-tibb

- names:
    - الكنى والأسماء
    - al-Kuna wa al-Asma
  type: book
  ask:
    - al-kuna-wa-al-asma-al-dulabi
    - al-kuna-wa-al-asma-muslim
