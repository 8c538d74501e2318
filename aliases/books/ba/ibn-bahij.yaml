- id: al-qasida-al-waddahiyya
  name:
    ar: القصيدة الوضاحية في مدح السيدة عائشة أم المؤمنين
    en: al-Qasida al-Waddahiyya
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 17861
  ids:
    openiti: 0496IbnBahijAndalusi.QasidaWadahiyya
  review:
    status: model-labelled
