- id: juz-al-bitaqa
  name:
    ar: جزء البطاقة
    en: Juz al-Bitaqa
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13100
      editor: عبد الرزاق بن عبد المحسن العباد البدر
      publisher: مكتبة دار السلام
      place: الرياض
      year: 1412/1992
  ids:
    openiti: 0357IbnMuhammadKinani.JuzBitaqa
  sources:
    - work: kashf
      at: 1/586
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-abi-al-qasim-al-kinani
  name:
    ar: حديث أبي القاسم الكناني
    en: Hadith Abi al-Qasim al-Kinani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29722
  ids:
    openiti: 0357IbnMuhammadKinani.Hadith
  sources:
    - work: shamela
      at: "29722"
      for:
        - name
        - author
  review:
    status: model-labelled
