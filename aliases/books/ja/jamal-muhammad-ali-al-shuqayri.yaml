- id: al-ahadith-al-qudsiyya
  name:
    ar: الأحاديث القدسية
    en: al-Ahadith al-Qudsiyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 36348
  review:
    status: model-labelled
