- id: khutbat-al-jumua-fi-al-kitab-wa-al-sunna
  name:
    ar: خطبة الجمعة في الكتاب والسنة
    en: Khutbat al-Jumu'a fi al-Kitab wa-l-Sunna
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31297
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
