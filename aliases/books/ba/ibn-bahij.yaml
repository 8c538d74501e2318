- id: al-qasida-al-waddahiyya
  name:
    ar: القصيدة الوضاحية في مدح السيدة عائشة أم المؤمنين
    en: al-Qasida al-Waddahiyya
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 17861
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0496IbnBahijAndalusi.QasidaWadahiyya
  sources:
    - work: openiti
      at: 0496IbnBahijAndalusi.QasidaWadahiyya
      for:
        - author
    - work: shamela
      at: "17861"
      for:
        - name
        - author
  review:
    status: model-labelled
