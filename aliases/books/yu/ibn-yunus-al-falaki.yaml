- id: al-zij-al-hakimi
  name:
    ar: الزيج الحاكمي
    en: al-Zij al-Hakimi
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Hakemite Tables
  review:
    status: model-labelled
