- id: al-zawaj-bi-niyyat-al-talaq
  name:
    ar: الزواج بنية الطلاق من خلال أدلة الكتاب والسنة ومقاصد الشريعة الإسلامية
    en: al-Zawaj bi-Niyyat al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36511
      publisher: دار ابن الجوزي
      year: 1428
  review:
    status: model-labelled
