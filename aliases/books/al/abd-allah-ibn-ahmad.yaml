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
      place: الدمام
      year: 1406/1986
      volumes: 2
  ids:
    openiti: 0290IbnAhmadIbnHanbal.Sunna
  sources:
    - work: shamela
      at: "323"
      for:
        - name
        - author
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
      year: 1421/2000
  ids:
    openiti: 0290IbnAhmadIbnHanbal.FadailCuthman
  sources:
    - work: openiti
      at: 0290IbnAhmadIbnHanbal.FadailCuthman
      for:
        - author
    - work: shamela
      at: "9322"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zawaid-musnad-al-imam-ahmad-ibn-hanbal
  name:
    ar: زوائد مسند الإمام أحمد بن حنبل
    en: Zawa'id Musnad al-Imam Ahmad ibn Hanbal
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 6/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zawaid-al-zuhd-abd-allah-ibn-ahmad
  name:
    ar: زوائد الزهد لعبد الله بن أحمد بن حنبل
    en: Zawa'id al-Zuhd li-Abd Allah ibn Ahmad ibn Hanbal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/29
      for:
        - author
      says:
        name: زوائد كتاب الزهد لأبيه
  review:
    status: model-labelled
