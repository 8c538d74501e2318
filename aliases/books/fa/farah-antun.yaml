- id: ibn-rushd-wa-falsafatuh
  name:
    ar: ابن رشد وفلسفته
    en: Ibn Rushd wa-Falsafatuh
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
