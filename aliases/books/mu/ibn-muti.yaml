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
  review:
    status: model-labelled
