- id: al-badr-al-tamam
  name:
    ar: البدر التمام شرح بلوغ المرام
    en: al-Badr al-Tamam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - البدر التمام
  editions:
    - shamela: 17747
      editor: الزبن
  relations:
    commentary-on:
      - bulugh-al-maram
  ids:
    openiti: 1119IbnMuhammadMaghribi.BadrTamam
  review:
    status: model-labelled
