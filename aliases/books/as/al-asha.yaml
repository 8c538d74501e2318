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
  sources:
    - work: hadiyya
      at: 2/487
      for:
        - author
    - work: kahhala
      at: 13/65
      for:
        - author
  review:
    status: model-labelled
