- id: imarat-al-masajid-al-manawiyya
  name:
    ar: عمارة المساجد المعنوية وفضلها
    en: Imarat al-Masajid al-Ma'nawiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31287
  review:
    status: model-labelled
