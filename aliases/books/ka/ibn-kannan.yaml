- id: yawmiyyat-shamiyya
  name:
    ar: يوميات شامية
    en: Yawmiyyat Shamiyya
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - الحوادث اليومية من تاريخ أحد عشر وألف ومية
  editions:
    - shamela: 397
  ids:
    openiti: 1153IbnKannan.YawmiyyatShamiyya
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - author
    - work: kahhala
      at: 11/108
      for:
        - author
  review:
    status: model-labelled
