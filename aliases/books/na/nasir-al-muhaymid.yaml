- id: wazifat-al-qada-fi-al-taamul-maa-al-irhab
  name:
    ar: وظيفة القضاء في التعامل مع الإرهاب
    en: Wazifat al-Qada fi al-Ta'amul ma'a al-Irhab
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 31205
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
