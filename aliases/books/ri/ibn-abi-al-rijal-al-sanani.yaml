- id: matla-al-budur
  name:
    ar: مطلع البدور ومجمع البحور
    en: Matla al-Budur
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
