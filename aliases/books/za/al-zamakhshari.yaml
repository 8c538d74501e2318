- id: al-kashshaf
  name:
    ar: الكشاف
    en: al-Kashshaf
    translit: al-Kashshāf
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - الكشاف عن حقائق غوامض التنزيل
      - الكشاف عن حقائق التنزيل وعيون الأقاويل في وجوه التأويل
    popular-name:
      - تفسير الكشاف
      - تفسير الزمخشري
    english-gloss:
      - The Unveiler
      - The Revealer
      - The Unveiler of the Truths of Revelation
      - The Discoverer of Revealed Truths
  translations:
    - language: tr
      title: Keşşâf Tefsiri
  editions:
    - shamela: 23627
  ids:
    openiti: 0538JarAllahZamakhshari.Kashshaf
  review:
    status: model-labelled

- id: asas-al-balagha
  name:
    ar: أساس البلاغة
    en: Asas al-Balagha
    translit: Asās al-balāghah
  genres:
    - dictionaries
  prominence: 3
  aliases:
    english-gloss:
      - The Foundation of Eloquence
  editions:
    - shamela: 21568
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
  ids:
    openiti: 0538JarAllahZamakhshari.AsasBalagha
  review:
    status: model-labelled

- id: al-mufassal
  name:
    ar: المفصل في صنعة الإعراب
    en: al-Mufassal
    translit: al-Mufaṣṣal fī ṣanʻat al-iʻrāb
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المفصل
    full-title:
      - المفصل في علم العربية
  editions:
    - shamela: 759
      editor: علي بو ملحم
      publisher: مكتبة الهلال
  ids:
    openiti: 0538JarAllahZamakhshari.MufassalFiSuncatIcrab
  review:
    status: model-labelled

- id: al-faiq-fi-gharib-al-hadith
  name:
    ar: الفائق في غريب الحديث
    en: al-Fa'iq fi Gharib al-Hadith
    translit: al-Fāʼiq fī gharīb al-ḥadīth
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الفائق
  editions:
    - shamela: 7015
  ids:
    openiti: 0538JarAllahZamakhshari.FaiqFiGharib
  review:
    status: model-labelled

- id: rabi-al-abrar
  name:
    ar: ربيع الأبرار ونصوص الأخيار
    en: Rabi al-Abrar
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ربيع الأبرار
  editions:
    - shamela: 10668
      publisher: مؤسسة الأعلمي
  ids:
    openiti: 0538JarAllahZamakhshari.RabicAbrar
  review:
    status: model-labelled

- id: al-mustaqsa-fi-amthal-al-arab
  name:
    ar: المستقصى في أمثال العرب
    en: al-Mustaqsa fi Amthal al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6895
      publisher: دار الكتب العلمية
  ids:
    openiti: 0538JarAllahZamakhshari.MustaqsaFiAmthal
  review:
    status: model-labelled

- id: al-unmudhaj-fi-al-nahw
  name:
    ar: الأنموذج في النحو
    en: al-Unmudhaj fi al-Nahw
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الأنموذج
  relations:
    abridgement-of:
      - al-mufassal
  review:
    status: model-labelled

- id: atwaq-al-dhahab
  name:
    ar: أطواق الذهب في المواعظ والخطب
    en: Atwaq al-Dhahab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - أطواق الذهب
    popular-name:
      - كتاب المقالات
    english-gloss:
      - Necklaces of Gold
  translations:
    - language: fr
      title: Les Colliers d'or
  editions:
    - shamela: 277
      publisher: مطبعة نخبة الأخبار
  ids:
    openiti: 0538JarAllahZamakhshari.AtwaqDhahab
  review:
    status: model-labelled

- id: al-jibal-wa-al-amkina-wa-al-miyah
  name:
    ar: الجبال والأمكنة والمياه
    en: al-Jibal wa-l-Amkina wa-l-Miyah
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 7287
      publisher: دار الفضيلة
  ids:
    openiti: 0538JarAllahZamakhshari.JibalWaAmkinaWaMiyah
  review:
    status: model-labelled

- id: al-qistas-fi-ilm-al-arud
  name:
    ar: القسطاس في علم العروض
    en: al-Qistas fi Ilm al-Arud
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 658
      editor: فخر الدين قباوة
      publisher: مكتبة المعارف
  ids:
    openiti: 0538JarAllahZamakhshari.Qustas
  review:
    status: model-labelled

- id: al-kalim-al-nawabigh
  name:
    ar: الكلم النوابغ
    en: al-Kalim al-Nawabigh
  genres:
    - literature
    - piety
  prominence: 2
  aliases:
    popular-name:
      - نوابغ الكلم
  editions:
    - shamela: 21500
      publisher: مطبعة وادي النيل
  ids:
    openiti: 0538JarAllahZamakhshari.KalimNawabigh
  review:
    status: model-labelled

- id: ruus-al-masail
  name:
    ar: رؤوس المسائل
    en: Ru'us al-Masa'il
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 132620
  ids:
    openiti: 0538JarAllahZamakhshari.RuusMasail
  review:
    status: model-labelled

- id: maqamat-al-zamakhshari
  name:
    ar: مقامات الزمخشري
    en: Maqamat al-Zamakhshari
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 26586
      publisher: المطبعة العباسية
  ids:
    openiti: 0538JarAllahZamakhshari.Maqamat
  review:
    status: model-labelled
