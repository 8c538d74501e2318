- id: al-tafsir-al-wadih
  name:
    ar: التفسير الواضح
    en: al-Tafsir al-Wadih
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23589
  review:
    status: model-labelled
