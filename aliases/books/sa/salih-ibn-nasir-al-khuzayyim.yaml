- id: wazifat-al-masjid-fi-al-mujtama
  name:
    ar: وظيفة المسجد في المجتمع
    en: Wazifat al-Masjid fi al-Mujtama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31292
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
