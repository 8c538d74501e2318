- id: risala-ajila-li-al-duat
  name:
    ar: رسالة عاجلة للدعاة
    en: Risala Ajila li-l-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1964
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
