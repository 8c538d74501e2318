- id: diwan-al-wawa
  name:
    ar: ديوان الوأواء
    en: Diwan al-Wa'wa
    translit: Dīwān al-Waʼwāʼ
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0385WaWaDimashqi.Diwan
  sources:
    - work: openiti
      at: 0385WaWaDimashqi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
