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
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
  review:
    status: model-labelled
