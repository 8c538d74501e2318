- id: rashahat-ayn-al-hayat
  name:
    ar: رشحات عين الحياة
    en: Rashahat Ayn al-Hayat
  language: fa
  genres:
    - sufism
    - biography
  prominence: 2
  aliases:
    english-title:
      - Beads of Dew from the Source of Life
  sources:
    - work: kashf
      at: 1/903
      for:
        - name
      says:
        author: حسين بن علي الواعظ الكاشفي
  review:
    status: model-labelled
