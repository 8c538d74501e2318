- id: al-tuhfa-al-mursala
  name:
    ar: التحفة المرسلة إلى النبي
    en: al-Tuhfa al-Mursala ila al-Nabi
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 11/130
      for:
        - name
        - author
    - work: idah
      at: 1/257
      for:
        - name
        - author
  review:
    status: model-labelled
