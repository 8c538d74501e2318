- id: al-bayan-wa-al-tabyin
  name:
    ar: البيان والتبيين
    en: al-Bayan wa-l-Tabyin
    translit: al-Bayān wa-al-tabyīn
  genres:
    - literature
    - rhetoric
  prominence: 4
  aliases:
    popular-name:
      - البيان والتبين
    english-gloss:
      - The Book of Eloquence and Exposition
      - The Book of Eloquence and Demonstration
      - Clarity and Clarification
      - Elucidation and Exposition
  editions:
    - shamela: 10614
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 3
    - editor: عبد السلام هارون
      publisher: مكتبة الخانجي
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0255Jahiz.BayanWaTabyin
  sources:
    - work: kashf
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 1/802
      for:
        - name
        - author
    - work: kahhala
      at: 8/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hayawan
  name:
    ar: الحيوان
    en: al-Hayawan
    translit: al-Ḥayawān
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Animals
      - The Book of Living Things
  translations:
    - language: fr
      title: Le Cadi et la mouche
  editions:
    - shamela: 23775
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424
      volumes: 7
    - editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      place: القاهرة
  ids:
    openiti: 0255Jahiz.Hayawan
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: kahhala
      at: 8/7
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "209"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bukhala
  name:
    ar: البخلاء
    en: al-Bukhala
    translit: al-Bukhalāʼ
  genres:
    - literature
  prominence: 5
  aliases:
    english-title:
      - The Book of Misers
      - Avarice and the Avaricious
    english-gloss:
      - The Misers
  translations:
    - language: fr
      title: Le Livre des avares
    - language: tr
      title: Cimriler Kitabı
    - language: ru
      title: Книга о скупых
    - language: es
      title: Libro de los avaros
  editions:
    - shamela: 10501
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1419
      volumes: 1
    - editor: طه الحاجري
      publisher: دار المعارف
      place: القاهرة
      volumes: 1
    - editor: G. van Vloten
      publisher: Brill
      place: Leiden
      year: 1900 CE
      volumes: 1
  ids:
    openiti: 0255Jahiz.Bukhala
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-jahiz
  name:
    ar: رسائل الجاحظ
    en: Rasa'il al-Jahiz
    translit: Rasāʼil al-Jāḥiẓ
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Epistles of al-Jahiz
  editions:
    - shamela: 10428
      editor: عبد السلام محمد هارون
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1384/1964
      volumes: 4
  sources:
    - work: shamela
      at: "10428"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uthmaniyya
  name:
    ar: العثمانية
    en: al-Uthmaniyya
  genres:
    - sects
    - creed
  prominence: 2
  editions:
    - shamela: 96338
      editor: عبد السلام محمد هارون
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0255Jahiz.Cuthmaniyya
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahasin-wa-al-addad
  name:
    ar: المحاسن والأضداد
    en: al-Mahasin wa-l-Addad
  attribution: spurious
  attribution_note: The attribution to al-Jahiz is generally rejected.
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10511
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 1
  ids:
    openiti: 0255Jahiz.MahasinWaAddad
  sources:
    - work: kashf
      at: 2/1609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/803
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-fi-akhlaq-al-muluk
  name:
    ar: التاج في أخلاق الملوك
    en: al-Taj fi Akhlaq al-Muluk
  attribution: disputed
  attribution_note: The attribution to al-Jahiz is disputed.
  genres:
    - literature
    - governance
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Crown
  translations:
    - language: fr
      title: Le Livre de la couronne
  editions:
    - shamela: 22623
      editor: أحمد زكي باشا
      publisher: مطبعة بولاق
      place: القاهرة
      year: 1332/1914
  ids:
    openiti: 0255Jahiz.TajFiAkhlaq
  sources:
    - work: kashf
      at: 1/38
      for:
        - author
    - work: hadiyya
      at: 1/802
      for:
        - author
  review:
    status: model-labelled

- id: al-bursan-wa-al-urjan
  name:
    ar: البرصان والعرجان والعميان والحولان
    en: al-Bursan wa-l-Urjan
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - البرصان والعرجان
  editions:
    - shamela: 10538
      publisher: دار الجيل
      place: بيروت
      year: 1410
      volumes: 1
  ids:
    openiti: 0255Jahiz.BursanWaCurjan
  sources:
    - work: ibn-al-nadim
      at: "211"
      for:
        - author
  review:
    status: model-labelled

- id: al-bighal-al-jahiz
  name:
    ar: البغال
    en: al-Bighal
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - القول في البغال
    english-gloss:
      - The Book of Mules
  translations:
    - language: fr
      title: Le Livre des mulets
  editions:
    - shamela: 10506
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1418
      volumes: 1
  ids:
    openiti: 0255Jahiz.Bighal
  sources:
    - work: hadiyya
      at: 1/803
      for:
        - author
  review:
    status: model-labelled

- id: al-tabsira-bi-al-tijara
  name:
    ar: التبصرة بالتجارة في وصف ما يستظرف في البلدان من الأمتعة الرفيعة والأعلاق النفيسة والجواهر الثمينة
    en: al-Tabsira bi-l-Tijara
  attribution: disputed
  attribution_note: Its ascription to al-Jahiz is doubted.
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - التبصر بالتجارة
  editions:
    - shamela: 6956
      editor: حسن حسني عبد الوهاب التونسي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1414/1994
  ids:
    openiti: 0255Jahiz.TabsiraBiTijara
  sources:
    - work: openiti
      at: 0255Jahiz.TabsiraBiTijara
      for:
        - author
  review:
    status: model-labelled

- id: al-rasail-al-adabiyya
  name:
    ar: الرسائل الأدبية
    en: al-Rasa'il al-Adabiyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10670
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1423
      volumes: 1
  sources:
    - work: shamela
      at: "10670"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-siyasiyya
  name:
    ar: الرسائل السياسية
    en: al-Rasa'il al-Siyasiyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10709
      publisher: دار ومكتبة الهلال
      place: بيروت
      volumes: 1
  sources:
    - work: shamela
      at: "10709"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-al-radd-ala-al-nasara
  name:
    ar: المختار في الرد على النصارى
    en: al-Mukhtar fi al-Radd ala al-Nasara
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الرد على النصارى
  editions:
    - shamela: 37716
      editor: محمد عبد الله الشرقاوي
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  sources:
    - work: hadiyya
      at: 1/802
      for:
        - author
    - work: ibn-al-nadim
      at: "210"
      for:
        - author
  review:
    status: model-labelled
