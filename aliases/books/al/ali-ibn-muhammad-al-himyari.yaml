- id: juz-ali-ibn-muhammad-al-himyari
  name:
    ar: جزء علي بن محمد الحميري
    en: Juz Ali ibn Muhammad al-Himyari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9212
      publisher: مكتبة الرشد
  ids:
    openiti: 0323CaliHimyari.Juz
  review:
    status: model-labelled
