- id: ijla-al-haqiqa-fi-sirat-aisha-al-siddiqa
  name:
    ar: إجلاء الحقيقة في سيرة عائشة الصديقة
    en: Ijla al-Haqiqa fi Sirat A'isha al-Siddiqa
  genres:
    - biography
    - creed
  prominence: 1
  editions:
    - shamela: 36047
      publisher: مؤسسة الدرر السنية
      place: الظهران
      year: 1432/2011
  review:
    status: model-labelled
