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
      place: الرياض
      year: 1409
  ids:
    openiti: 0272IbnCassamIsbahani.JuzIbnCassam
  sources:
    - work: openiti
      at: 0272IbnCassamIsbahani.JuzIbnCassam
      for:
        - author
    - work: shamela
      at: "9051"
      for:
        - name
        - author
  review:
    status: model-labelled
