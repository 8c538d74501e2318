- id: diwan-hasan-sazai
  name:
    ar: ديوان حسن سزائي
    en: Diwan Hasan Saza'i
    translit: Dīwān Ḥasan Sazāʼī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sezai-yi-gulseni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maktubat-i-sazai
  name:
    ar: مكتوبات سزائي
    en: Maktubat-i Saza'i
    translit: Maktūbāt-i Sazāʼī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: sezai-yi-gulseni
      for:
        - name
        - author
  review:
    status: model-labelled
