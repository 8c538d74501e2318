- id: al-sunna-abd-allah-ibn-ahmad
  name:
    ar: السنة
    en: al-Sunna
    translit: al-Sunnah
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 323
      editor: محمد بن سعيد بن سالم القحطاني
      publisher: دار ابن القيم
  ids:
    openiti: 0290IbnAhmadIbnHanbal.Sunna
  review:
    status: model-labelled

- id: fadail-uthman-ibn-affan
  name:
    ar: فضائل عثمان بن عفان
    en: Fada'il Uthman ibn Affan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9322
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار ماجد عسيري
  ids:
    openiti: 0290IbnAhmadIbnHanbal.FadailCuthman
  review:
    status: model-labelled
