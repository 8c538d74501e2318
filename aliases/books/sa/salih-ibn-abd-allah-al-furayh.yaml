- id: juhud-aimmat-al-dawa-al-salafiyya-bi-najd
  name:
    ar: جهود أئمة الدعوة السلفية بنجد في التصدي للعنف والإرهاب من خلال الدعوة إلى فقه إنكار المنكر
    en: Juhud A'immat al-Da'wa-l-Salafiyya bi-Najd
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1179
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
