- id: wasatiyyat-al-islam
  name:
    ar: وسطية الإسلام
    en: Wasatiyyat al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1245
  review:
    status: model-labelled
