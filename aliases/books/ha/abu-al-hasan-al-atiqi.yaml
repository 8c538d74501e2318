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
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0441IbnMuhammadCatiqi.Takhrij
  sources:
    - work: openiti
      at: 0441IbnMuhammadCatiqi.Takhrij
      for:
        - author
    - work: shamela
      at: "22334"
      for:
        - name
        - author
  review:
    status: model-labelled
