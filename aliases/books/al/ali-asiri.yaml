- id: masuliyyat-imam-al-masjid
  name:
    ar: مسؤولية إمام المسجد
    en: Mas'uliyyat Imam al-Masjid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30948
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
