- id: al-sunna-wa-makanatuha-min-al-tashri
  name:
    ar: السنة ومكانتها من التشريع
    en: al-Sunna wa-Makanatuha min al-Tashri
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 28040
  review:
    status: model-labelled
