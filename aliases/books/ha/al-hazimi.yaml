- id: al-itibar-fi-al-nasikh-wa-al-mansukh
  name:
    ar: الاعتبار في الناسخ والمنسوخ من الآثار
    en: al-I'tibar fi al-Nasikh wa-l-Mansukh
    translit: al-Iʻtibār fī al-nāsikh wa-al-mansūkh min al-āthār
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الاعتبار في الناسخ والمنسوخ
  editions:
    - shamela: 22868
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1359
  ids:
    openiti: 0584IbnMusaHazimi.IctibarFiNasikhWaMansukh
  sources:
    - work: idah
      at: 1/97
      for:
        - author
    - work: kahhala
      at: 12/64
      for:
        - author
  review:
    status: model-labelled

- id: al-amakin-al-hazimi
  name:
    ar: الأماكن
    en: al-Amakin
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - ما اتفق لفظه وافترق مسماه من الأمكنة
  editions:
    - shamela: 122
      editor: حمد بن محمد الجاسر
      publisher: دار اليمامة
  ids:
    openiti: 0584IbnMusaHazimi.Amakin
  sources:
    - work: kashf
      at: 2/1573
      for:
        - author
  review:
    status: model-labelled

- id: ujalat-al-mubtadi-wa-fudalat-al-muntahi
  name:
    ar: عجالة المبتدي وفضالة المنتهي في النسب
    en: Ujalat al-Mubtadi wa-Fudalat al-Muntahi
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 96966
      editor: عبد الله كنون
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      place: القاهرة
      year: 1393/1973
  ids:
    openiti: 0584IbnMusaHazimi.CujalatMubtadi
  sources:
    - work: kashf
      at: 2/1125
      for:
        - author
    - work: hadiyya
      at: 2/101
      for:
        - author
  review:
    status: model-labelled

- id: al-faysal-fi-mushtabih-al-nisba
  name:
    ar: الفيصل في مشتبه النسبة
    en: al-Faysal fi Mushtabih al-Nisba
    translit: al-Fayṣal fī mushtabih al-nisbah
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0584IbnMusaHazimi.FaysalFiMushtabihNisba
  sources:
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
    - work: tdv
      at: hazimi
      for:
        - name
        - author
    - work: openiti
      at: 0584IbnMusaHazimi.FaysalFiMushtabihNisba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shurut-al-aimma-al-khamsa
  name:
    ar: شروط الأئمة الخمسة
    en: Shurut al-A'imma al-Khamsa
    translit: Shurūṭ al-aʼimmah al-khamsah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1047
      for:
        - name
        - author
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
    - work: kahhala
      at: 12/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-dhahab-fima-rawa-ahmad-ibn-hanbal-an-al-shafii
  name:
    ar: سلسلة الذهب فيما روى أحمد بن حنبل عن الشافعي
    en: Silsilat al-Dhahab fima Rawa Ahmad ibn Hanbal an al-Shafi'i
    translit: Silsilat al-dhahab fīmā rawá Aḥmad ibn Ḥanbal ʻan al-Shāfiʻī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/996
      for:
        - name
        - author
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-ma-yajib-li-l-shuyukh-ala-al-shubban
  name:
    ar: معرفة ما يجب للشيوخ على الشبان
    en: Ma'rifat Ma Yajib li-l-Shuyukh ala al-Shubban
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/64
      for:
        - name
        - author
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
    - work: kashf
      at: 2/1460
      for:
        - name
        - author
  review:
    status: model-labelled
