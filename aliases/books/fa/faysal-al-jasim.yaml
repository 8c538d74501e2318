- id: al-ashaira-fi-mizan-ahl-al-sunna
  name:
    ar: الأشاعرة في ميزان أهل السنة
    en: al-Asha'ira fi Mizan Ahl al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 14616
  review:
    status: model-labelled
