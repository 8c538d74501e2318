- id: diwan-najjar-zadah-rida
  name:
    ar: ديوان نجار زاده رضا
    en: Diwan Najjar Zadah Rida
    translit: Dīwān Najjār Zādah Riḍā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: neccarzade-riza-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
