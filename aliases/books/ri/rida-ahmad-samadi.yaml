- id: al-qawaid-al-hisan-fi-asrar-al-taa
  name:
    ar: القواعد الحسان في أسرار الطاعة والاستعداد لرمضان
    en: al-Qawa'id al-Hisan fi Asrar al-Ta'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 2248
      publisher: مكتبة الفهيد
      place: جدة
      year: 1420
  review:
    status: model-labelled
