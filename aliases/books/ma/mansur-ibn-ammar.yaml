- id: ahadith-mansur-ibn-ammar
  name:
    ar: أحاديث منصور بن عمار
    en: Ahadith Mansur ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30117
  review:
    status: model-labelled
