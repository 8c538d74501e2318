- id: al-tafsir-al-bayani
  name:
    ar: التفسير البياني للقرآن الكريم
    en: al-Tafsir al-Bayani
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - التفسير البياني
  editions:
    - shamela: 1389
  review:
    status: model-labelled
