- id: ajaib-al-makhluqat
  name:
    ar: عجائب المخلوقات وغرائب الموجودات
    en: Aja'ib al-Makhluqat
  genres:
    - geography
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - عجائب المخلوقات
    english-gloss:
      - The Wonders of Creation
  editions:
    - shamela: 30006
  review:
    status: model-labelled

- id: athar-al-bilad
  name:
    ar: آثار البلاد وأخبار العباد
    en: Athar al-Bilad
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - آثار البلاد
  editions:
    - shamela: 9631
  review:
    status: model-labelled
