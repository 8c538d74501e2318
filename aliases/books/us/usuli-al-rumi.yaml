- id: diwan-usuli-al-rumi
  name:
    ar: ديوان أصولي الرومي
    en: Diwan Usuli al-Rumi
    translit: Dīwān Uṣūlī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: usuli
      for:
        - name
        - author
  review:
    status: model-labelled
