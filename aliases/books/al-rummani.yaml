- id: al-nukat-fi-ijaz-al-quran
  name:
    ar: النكت في إعجاز القرآن
    en: al-Nukat fi I'jaz al-Quran
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  editions:
    - shamela: 13981
  review:
    status: model-labelled
