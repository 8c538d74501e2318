- id: adab-al-hiwar-wa-qawaid-al-ikhtilaf
  name:
    ar: آداب الحوار وقواعد الاختلاف
    en: Adab al-Hiwar wa-Qawa'id al-Ikhtilaf
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 2032
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
