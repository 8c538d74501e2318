- id: ahadith-min-al-musnad-al-sahih
  name:
    ar: أحاديث من المسند الصحيح
    en: Ahadith min al-Musnad al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26567
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0325IbnMuhammadNaysaburi.AhadithMinMusnad
  review:
    status: model-labelled
