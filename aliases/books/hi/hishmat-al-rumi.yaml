- id: diwan-hishmat-al-rumi
  name:
    ar: ديوان حشمت الرومي
    en: Diwan Hishmat al-Rumi
    translit: Dīwān Ḥishmat al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hasmet
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intisab-al-muluk
  name:
    ar: انتساب الملوك
    en: Intisab al-Muluk
    translit: Intisāb al-mulūk
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: hasmet
      for:
        - name
        - author
  review:
    status: model-labelled
