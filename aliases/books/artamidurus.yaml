- id: tabir-al-ruya-li-artamidurus
  name:
    ar: تعبير الرؤيا لأرطاميدورس
    en: Ta'bir al-Ru'ya li-Artamidurus
  language: el
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Oneirocritica
  review:
    status: model-labelled
