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
      editor: عبد العزيز بن سليمان بن إبراهيم البعيمي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0323CaliHimyari.Juz
  sources:
    - work: shamela
      at: "9212"
      for:
        - name
        - author
  review:
    status: model-labelled
