- id: al-baith-al-hathith
  name:
    ar: الباعث الحثيث شرح اختصار علوم الحديث
    en: al-Ba'ith al-Hathith
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الباعث الحثيث
  editions:
    - shamela: 150481
  relations:
    commentary-on:
      - ikhtisar-ulum-al-hadith
  review:
    status: model-labelled
