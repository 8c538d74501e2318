- id: akhbar-al-duwal-wa-athar-al-uwal
  name:
    ar: أخبار الدول وآثار الأول
    en: Akhbar al-Duwal wa-Athar al-Uwal
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
