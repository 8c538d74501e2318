- id: sharh-al-muqaddima-al-muhsiba
  name:
    ar: شرح المقدمة المحسبة
    en: Sharh al-Muqaddima al-Muhsiba
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18278
  ids:
    openiti: 0469IbnBabshadh.SharhMuqaddima
  review:
    status: model-labelled
