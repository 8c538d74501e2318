- id: al-ibadiyya-fi-mizan-ahl-al-sunna
  name:
    ar: الإباضية في ميزان أهل السنة
    en: al-Ibadiyya fi Mizan Ahl al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96264
  review:
    status: model-labelled
