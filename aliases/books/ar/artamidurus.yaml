- id: tabir-al-ruya-li-artamidurus
  name:
    ar: تعبير الرؤيا
    en: Ta'bir al-Ru'ya
  language: grc
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Oneirocritica
  review:
    status: model-labelled
