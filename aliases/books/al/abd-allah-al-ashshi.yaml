- id: thaqafat-al-awlama
  name:
    ar: ثقافة العولمة بوصفها خطابا متطرفا
    en: Thaqafat al-Awlama
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1177
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
