- id: diwan-kamal-al-din-ismail
  name:
    ar: ديوان كمال الدين إسماعيل
    en: Diwan Kamal al-Din Isma'il
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
