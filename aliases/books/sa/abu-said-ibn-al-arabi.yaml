- id: mujam-ibn-al-arabi
  name:
    ar: معجم ابن الأعرابي
    en: Mu'jam Ibn al-A'rabi
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - معجم شيوخ ابن الأعرابي
  editions:
    - shamela: 21494
      editor: عبد المحسن بن إبراهيم بن أحمد الحسيني
      publisher: دار ابن الجوزي
      year: 1418/1997
      volumes: 3
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1212
      editor: محمود محمد نصار والسيد يوسف أحمد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 2
  ids:
    openiti: 0340IbnAcrabiBasri.Mucjam
  sources:
    - work: openiti
      at: 0340IbnAcrabiBasri.Mucjam
      for:
        - author
    - work: shamela
      at: "21494"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-wa-sifat-al-zahidin
  name:
    ar: الزهد وصفة الزاهدين
    en: al-Zuhd wa-Sifat al-Zahidin
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13029
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1408
  ids:
    openiti: 0340IbnAcrabiBasri.ZuhdWaSifatZahidin
  sources:
    - work: openiti
      at: 0340IbnAcrabiBasri.ZuhdWaSifatZahidin
      for:
        - author
    - work: shamela
      at: "13029"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qubal-wa-al-muanaqa-wa-al-musafaha
  name:
    ar: القبل والمعانقة والمصافحة
    en: al-Qubal wa-l-Mu'anaqa wa-l-Musafaha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8269
      editor: عمرو عبد المنعم سليم
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1416/1996
  ids:
    openiti: 0340IbnAcrabiBasri.QublWaMucanaqa
  sources:
    - work: openiti
      at: 0340IbnAcrabiBasri.QublWaMucanaqa
      for:
        - author
    - work: shamela
      at: "8269"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-nussak
  name:
    ar: طبقات النساك
    en: Tabaqat al-Nussak
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/62
      for:
        - name
        - author
    - work: kashf
      at: 2/1108
      for:
        - name
        - author
  review:
    status: model-labelled
