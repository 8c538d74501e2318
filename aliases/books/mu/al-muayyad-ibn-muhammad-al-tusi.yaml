- id: al-arbaun-al-muayyad-ibn-muhammad-al-tusi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26490
  review:
    status: model-labelled
