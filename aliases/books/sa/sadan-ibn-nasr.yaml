- id: juz-sadan
  name:
    ar: جزء سعدان
    en: Juz Sa'dan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26816
      editor: عبد المنعم إبراهيم
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1420/1999
  ids:
    openiti: 0265SacdanIbnNasr.JuzSacdan
  sources:
    - work: openiti
      at: 0265SacdanIbnNasr.JuzSacdan
      for:
        - author
    - work: shamela
      at: "26816"
      for:
        - name
        - author
  review:
    status: model-labelled
