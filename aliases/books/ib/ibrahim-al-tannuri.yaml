- id: gulzar-i-manavi
  name:
    ar: گلزار معنوي
    en: Gulzar-i Ma'navi
    translit: Gulzār-i maʻnavī
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ibrahim-tennuri
      for:
        - name
        - author
  review:
    status: model-labelled
