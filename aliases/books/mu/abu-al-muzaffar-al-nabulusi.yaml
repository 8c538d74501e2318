- id: al-ahadith-al-sitta-al-iraqiyya
  name:
    ar: الأحاديث الستة العراقية
    en: al-Ahadith al-Sitta al-Iraqiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29466
  ids:
    openiti: 0671AbuMuzaffarNabulusi.AhadithSittaCiraqiyya
  review:
    status: model-labelled
