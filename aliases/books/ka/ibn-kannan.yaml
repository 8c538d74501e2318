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
  review:
    status: model-labelled
