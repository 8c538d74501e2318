- id: diwan-masihi-al-rumi
  name:
    ar: ديوان مسيحي الرومي
    en: Diwan Masihi al-Rumi
    translit: Dīwān Masīḥī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mesihi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shahrangiz-li-masihi-al-rumi
  name:
    ar: شهرانگيز لمسيحي الرومي
    en: Shahrangiz li-Masihi al-Rumi
    translit: Shahrangīz li-Masīḥī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mesihi
      for:
        - name
        - author
  review:
    status: model-labelled
