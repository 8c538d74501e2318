- id: al-tawassul-al-mashru-wa-al-mamnu
  name:
    ar: التوسل المشروع والممنوع
    en: al-Tawassul al-Mashru wa-l-Mamnu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1118
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled
