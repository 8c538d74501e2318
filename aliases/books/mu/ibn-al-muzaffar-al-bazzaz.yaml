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
  ids:
    openiti: 0379IbnMuzaffarBazzaz.HadithShucba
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
      publisher: دار السلف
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
  review:
    status: model-labelled
