- id: masuliyyat-imam-al-masjid
  name:
    ar: مسؤولية إمام المسجد
    en: Mas'uliyyat Imam al-Masjid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30948
  review:
    status: model-labelled
