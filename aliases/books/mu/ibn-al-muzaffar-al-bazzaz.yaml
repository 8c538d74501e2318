- id: hadith-shuba-ibn-al-hajjaj
  name:
    ar: حديث شعبة بن الحجاج
    en: Hadith Shu'ba ibn al-Hajjaj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5732
      editor: صالح عثمان اللحام
      publisher: الدار العثمانية
      place: عمّان
      year: 1424/2003
  ids:
    openiti: 0379IbnMuzaffarBazzaz.HadithShucba
  sources:
    - work: openiti
      at: 0379IbnMuzaffarBazzaz.HadithShucba
      for:
        - author
    - work: shamela
      at: "5732"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-malik-ibn-anas
  name:
    ar: غرائب مالك بن أنس
    en: Ghara'ib Malik ibn Anas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8236
      editor: أبو عبد الباري رضا بن خالد الجزائري
      publisher: دار السلف
      place: الرياض
      year: 1418/1997
  sources:
    - work: shamela
      at: "8236"
      for:
        - author
  review:
    status: model-labelled

- id: hadith-abi-al-husayn-ibn-al-muzaffar
  name:
    ar: حديث أبي الحسين بن المظفر
    en: Hadith Abi al-Husayn ibn al-Muzaffar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29739
  ids:
    openiti: 0379IbnMuzaffarBazzaz.Hadith
  sources:
    - work: shamela
      at: "29739"
      for:
        - name
        - author
  review:
    status: model-labelled
