- id: al-arbaun-al-sadr-al-bakri
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26487
  review:
    status: model-labelled
