- id: juz-ahmad-ibn-isam
  name:
    ar: جزء أحمد بن عصام
    en: Juz Ahmad ibn Isam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9051
      editor: مفيد خالد عيد
      publisher: دار العاصمة
  ids:
    openiti: 0272IbnCassamIsbahani.JuzIbnCassam
  review:
    status: model-labelled
