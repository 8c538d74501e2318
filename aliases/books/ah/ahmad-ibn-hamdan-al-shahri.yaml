- id: awamil-al-nasr-wa-al-tamkin
  name:
    ar: عوامل النصر والتمكين في دعوات المرسلين
    en: Awamil al-Nasr wa-l-Tamkin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1976
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
