- id: thalathun-amalan-tutil-fi-al-umr
  name:
    ar: ثلاثون عملا تطيل في العمر
    en: Thalathun Amalan Tutil fi al-Umr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36612
      publisher: دار المجد
      place: الإسكندرية
  review:
    status: model-labelled

- id: khamsun-wasiyya-wa-wasiyya
  name:
    ar: خمسون وصية ووصية لتكون خطيبا ناجحا
    en: Khamsun Wasiyya wa-Wasiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1958
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
