- id: imam-al-masjid-muqawwimatuhu
  name:
    ar: إمام المسجد مقوماته العلمية والخلقية
    en: Imam al-Masjid Muqawwimatuhu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30874
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
