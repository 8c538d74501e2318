- id: majlis-abi-nasr-al-ghazi
  name:
    ar: مجلس أبي نصر الغازي
    en: Majlis Abi Nasr al-Ghazi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 24229
      editor: أبو عبد الأعلى خالد بن محمد بن عثمان
      publisher: دار الفاروق الحديثة
      year: 2008 CE
  sources:
    - work: shamela
      at: "24229"
      for:
        - author
  review:
    status: model-labelled
