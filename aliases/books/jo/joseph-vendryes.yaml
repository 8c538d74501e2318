- id: al-lugha-li-fandris
  name:
    ar: اللغة لفندريس
    en: al-Lugha li-Fandris
  language: fr
  genres:
    - philology
  prominence: 2
  translations:
    - language: fr
      title: Le Langage
  editions:
    - shamela: 11563
  review:
    status: model-labelled
