- id: al-takhrij-li-sahih-al-hadith
  name:
    ar: التخريج لصحيح الحديث
    en: al-Takhrij li-Sahih al-Hadith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22334
      editor: أبو عبد الباري رضا بوشامة الجزائري
      publisher: دار ابن حزم
  ids:
    openiti: 0441IbnMuhammadCatiqi.Takhrij
  review:
    status: model-labelled
