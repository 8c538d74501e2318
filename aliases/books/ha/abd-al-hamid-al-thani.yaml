- id: mudhakkirati-al-siyasiyya
  name:
    ar: مذكراتي السياسية
    en: Mudhakkirati al-Siyasiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9118
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1406
  ids:
    openiti: 1336CabdHamidThani.MudhakkaratiSiyasiya
  review:
    status: model-labelled
