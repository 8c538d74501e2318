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
  ids:
    openiti: 0265SacdanIbnNasr.JuzSacdan
  review:
    status: model-labelled
