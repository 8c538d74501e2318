- id: sharh-shafiyat-ibn-al-hajib-rukn-al-din-al-astarabadhi
  name:
    ar: شرح شافية ابن الحاجب
    en: Sharh Shafiyat Ibn al-Hajib
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 11750
      editor: عبد المقصود محمد عبد المقصود
      publisher: مكتبة الثقافة الدينية
      year: 1425/2004
      volumes: 2
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  ids:
    openiti: 0715RuknDinAstarabadhi.SharhShafiya
  sources:
    - work: hadiyya
      at: 1/283
      for:
        - author
  review:
    status: model-labelled
