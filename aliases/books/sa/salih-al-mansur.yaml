- id: al-zawaj-bi-niyyat-al-talaq
  name:
    ar: الزواج بنية الطلاق من خلال أدلة الكتاب والسنة ومقاصد الشريعة الإسلامية
    en: al-Zawaj bi-Niyyat al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36511
  review:
    status: model-labelled
