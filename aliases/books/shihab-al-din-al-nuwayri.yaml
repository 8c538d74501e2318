- id: nihayat-al-arab-al-nuwayri
  name:
    ar: نهاية الأرب في فنون الأدب
    en: Nihayat al-Arab fi Funun al-Adab
  genres:
    - literature
    - history
  prominence: 3
  aliases:
    short-title:
      - نهاية الأرب
    english-title:
      - The Ultimate Ambition in the Arts of Erudition
  editions:
    - shamela: 10283
  review:
    status: model-labelled
