- id: al-arbaun-abu-al-barakat-al-naysaburi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26862
  review:
    status: model-labelled
