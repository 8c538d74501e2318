- id: tafsir-sufyan-al-thawri
  name:
    ar: تفسير سفيان الثوري
    en: Tafsir Sufyan al-Thawri
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الثوري
  editions:
    - shamela: 2229
  review:
    status: model-labelled
