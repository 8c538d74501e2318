- id: al-tamadhhub-khalid-al-ruwayti
  name:
    ar: "التمذهب: دراسة نظرية نقدية"
    en: al-Tamadhhub
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 66
  review:
    status: model-labelled
