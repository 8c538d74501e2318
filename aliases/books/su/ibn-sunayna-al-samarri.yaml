- id: al-furuq-ibn-sunayna-al-samarri
  name:
    ar: الفروق
    en: al-Furuq
  genres:
    - legal-maxims
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 18562
      publisher: الصميعي
  ids:
    openiti: 0616IbnSunaynaSamarri.Furuq
  review:
    status: model-labelled
