- id: gharib-al-hadith-al-harbi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13133
  review:
    status: model-labelled
