- id: diwan-fawri-al-rumi
  name:
    ar: ديوان فوري الرومي
    en: Diwan Fawri al-Rumi
    translit: Dīwān Fawrī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fevri
      for:
        - name
        - author
  review:
    status: model-labelled
