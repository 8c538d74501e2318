- id: asalib-al-tarbiya-wa-al-dawa-wa-al-tawjih
  name:
    ar: أساليب التربية والدعوة والتوجيه من خلال سورة إبراهيم
    en: Asalib al-Tarbiya wa-l-Da'wa wa-l-Tawjih
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1941
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
