- id: diwan-al-nashi-al-akbar
  name:
    ar: ديوان الناشئ الأكبر
    en: Diwan al-Nashi al-Akbar
    translit: Dīwān al-Nāshiʼ al-Akbar
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nasi-el-ekber
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-nihal
  name:
    ar: أصول النحل
    en: Usul al-Nihal
    translit: Uṣūl al-niḥal
  attribution: disputed
  attribution_note: It has also been ascribed to Ja'far ibn Harb.
  genres:
    - sects
  prominence: 2
  sources:
    - work: tdv
      at: nasi-el-ekber
      for:
        - name
        - author
  review:
    status: model-labelled
