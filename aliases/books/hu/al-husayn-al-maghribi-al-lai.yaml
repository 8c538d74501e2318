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
      editor: علي بن عبد الله الزبن
      publisher: دار هجر
      volumes: 10
  relations:
    commentary-on:
      - bulugh-al-maram
  ids:
    openiti: 1119IbnMuhammadMaghribi.BadrTamam
  sources:
    - work: hadiyya
      at: 1/324
      for:
        - name
        - author
    - work: kahhala
      at: 4/51
      for:
        - name
        - author
  review:
    status: model-labelled
