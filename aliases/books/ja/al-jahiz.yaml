- id: al-bayan-wa-al-tabyin
  name:
    ar: البيان والتبيين
    en: al-Bayan wa al-Tabyin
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
  ids:
    openiti: 0255Jahiz.BayanWaTabyin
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
  ids:
    openiti: 0255Jahiz.Hayawan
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
  ids:
    openiti: 0255Jahiz.Bukhala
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
  ids:
    openiti: 0255Jahiz.Cuthmaniyya
  review:
    status: model-labelled

- id: al-mahasin-wa-al-addad
  name:
    ar: المحاسن والأضداد
    en: al-Mahasin wa al-Addad
  attribution: spurious
  attribution_note: The attribution to al-Jahiz is generally rejected.
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10511
  ids:
    openiti: 0255Jahiz.MahasinWaAddad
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
      publisher: المطبعة الأميرية
  ids:
    openiti: 0255Jahiz.TajFiAkhlaq
  review:
    status: model-labelled

- id: al-bursan-wa-al-urjan
  name:
    ar: البرصان والعرجان والعميان والحولان
    en: al-Bursan wa al-Urjan
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - البرصان والعرجان
  editions:
    - shamela: 10538
      publisher: دار الجيل
  ids:
    openiti: 0255Jahiz.BursanWaCurjan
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
  ids:
    openiti: 0255Jahiz.Bighal
  review:
    status: model-labelled

- id: al-tabsira-bi-al-tijara
  name:
    ar: التبصرة بالتجارة في وصف ما يستظرف في البلدان من الأمتعة الرفيعة والأعلاق النفيسة والجواهر الثمينة
    en: al-Tabsira bi-l-Tijara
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
  ids:
    openiti: 0255Jahiz.TabsiraBiTijara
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
  review:
    status: model-labelled
