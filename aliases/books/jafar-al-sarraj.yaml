- id: masari-al-ushshaq
  name:
    ar: مصارع العشاق
    en: Masari al-Ushshaq
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 26549
  review:
    status: model-labelled
