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
  review:
    status: model-labelled
