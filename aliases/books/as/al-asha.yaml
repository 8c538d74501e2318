- id: diwan-al-asha
  name:
    ar: ديوان الأعشى
    en: Diwan al-A'sha
    translit: Dīwān al-Aʻshá
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0007MaymunIbnQaysAcsha.Diwan
  review:
    status: model-labelled
