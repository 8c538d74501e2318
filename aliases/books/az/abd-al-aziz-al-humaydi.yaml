- id: imarat-al-masajid-al-manawiyya
  name:
    ar: عمارة المساجد المعنوية وفضلها
    en: Imarat al-Masajid al-Ma'nawiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31287
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled
