- id: juz-abi-hamid-ibn-bilal
  name:
    ar: جزء أبي حامد ابن بلال
    en: Juz Abi Hamid Ibn Bilal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26553
      editor: أبو عبد الأعلى خالد بن محمد بن عثمان
      publisher: دار الفاروق الحديثة
      year: 2008 CE
  ids:
    openiti: 0330IbnMuhammadKhashshab.Juz
  sources:
    - work: shamela
      at: "26553"
      for:
        - author
  review:
    status: model-labelled
