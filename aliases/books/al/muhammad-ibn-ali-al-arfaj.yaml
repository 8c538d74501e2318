- id: al-mashru-wa-al-mamnu-fi-al-masjid-muhammad-ibn-ali-al-arfaj
  name:
    ar: المشروع والممنوع في المسجد
    en: al-Mashru wa-l-Mamnu fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31245
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
