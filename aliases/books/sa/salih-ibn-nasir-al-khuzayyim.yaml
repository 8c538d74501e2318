- id: wazifat-al-masjid-fi-al-mujtama
  name:
    ar: وظيفة المسجد في المجتمع
    en: Wazifat al-Masjid fi al-Mujtama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31292
  review:
    status: model-labelled
