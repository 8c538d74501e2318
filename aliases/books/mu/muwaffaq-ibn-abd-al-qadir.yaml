- id: al-mudabbaj-wa-riwayat-al-aqran
  name:
    ar: المدبج ورواية الأقران
    en: al-Mudabbaj wa-Riwayat al-Aqran
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8909
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
  review:
    status: model-labelled
