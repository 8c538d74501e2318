- id: al-mustatab-fi-asbab-najah-dawat-al-imam
  name:
    ar: المستطاب في أسباب نجاح دعوة الإمام محمد بن عبد الوهاب
    en: al-Mustatab fi Asbab Najah Da'wat al-Imam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1886
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
