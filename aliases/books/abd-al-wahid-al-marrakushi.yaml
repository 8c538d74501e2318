- id: al-mujib-fi-talkhis-akhbar-al-maghrib
  name:
    ar: المعجب في تلخيص أخبار المغرب
    en: al-Mu'jib fi Talkhis Akhbar al-Maghrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المعجب
  editions:
    - shamela: 8559
  review:
    status: model-labelled
