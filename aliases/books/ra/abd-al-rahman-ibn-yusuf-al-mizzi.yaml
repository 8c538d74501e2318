- id: al-ahadith-al-sihah-al-gharaib
  name:
    ar: الأحاديث الصحاح الغرائب
    en: al-Ahadith al-Sihah al-Ghara'ib
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9709
      publisher: مكتبة العبيكان
  ids:
    openiti: 0749IbnHafizMizzi.AhadithSihah
  review:
    status: model-labelled
