- id: alfiyyat-ibn-muti
  name:
    ar: ألفية ابن معطي
    en: Alfiyyat Ibn Mu'ti
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - الدرة الألفية في علم العربية
  sources:
    - work: hadiyya
      at: 2/523
      for:
        - author
    - work: kahhala
      at: 13/209
      for:
        - author
  review:
    status: model-labelled
