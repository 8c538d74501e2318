- id: sharh-shafiyat-ibn-al-hajib-rukn-al-din-al-astarabadhi
  name:
    ar: شرح شافية ابن الحاجب
    en: Sharh Shafiyat Ibn al-Hajib
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 11750
      publisher: مكتبة الثقافة الدينية
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  ids:
    openiti: 0715RuknDinAstarabadhi.SharhShafiya
  review:
    status: model-labelled
