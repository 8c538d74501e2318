- id: diwan-al-khansa
  name:
    ar: ديوان الخنساء
    en: Diwan al-Khansa
    translit: Dīwān al-Khansāʼ
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0024TumadirBinCamrKhansa.Diwan
  sources:
    - work: hadiyya
      at: 1/245
      for:
        - author
    - work: kahhala
      at: 3/92
      for:
        - author
  review:
    status: model-labelled
