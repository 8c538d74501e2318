- id: li-llah-thumma-li-al-tarikh
  name:
    ar: لله ثم للتاريخ
    en: Li-llah thumma li-l-Tarikh
  genres:
    - sects
  prominence: 2
  aliases:
    popular-name:
      - كشف الأسرار وتبرئة الأئمة الأطهار
  editions:
    - shamela: 3952
      publisher: دار الأمل
  review:
    status: model-labelled
