- id: matla-al-sadayn
  name:
    ar: مطلع السعدين ومجمع البحرين
    en: Matla al-Sa'dayn
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
