- id: kitab-al-tamyiz-husayn-ibn-man
  name:
    ar: كتاب التمييز لحسين ابن معن
    en: Kitab al-Tamyiz li-Husayn Ibn Ma'n
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/40
      for:
        - name
        - author
    - work: hadiyya
      at: 1/324
      for:
        - name
        - author
  review:
    status: model-labelled
