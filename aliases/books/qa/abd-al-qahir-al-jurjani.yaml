- id: dalail-al-ijaz
  name:
    ar: دلائل الإعجاز
    en: Dala'il al-I'jaz
    translit: Dalāʼil al-iʻjāz
  genres:
    - rhetoric
  prominence: 4
  aliases:
    full-title:
      - دلائل الإعجاز في علم المعاني
    english-gloss:
      - Proofs of Inimitability
      - Intimations of Inimitability
      - Indications of Inimitability
      - Signs of Inimitability
  translations:
    - language: tr
      title: Sözdizimi ve Anlambilim
  editions:
    - shamela: 12055
      editor: محمود محمد شاكر
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited.
    - shamela: 22664
      editor: ياسين الأيوبي
    - shamela: 37697
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0471CabdQahirJurjani.DalailIcjaz
  review:
    status: model-labelled

- id: asrar-al-balagha
  name:
    ar: أسرار البلاغة
    en: Asrar al-Balagha
    translit: Asrār al-balāghah
  genres:
    - rhetoric
  prominence: 4
  aliases:
    full-title:
      - أسرار البلاغة في علم البيان
    english-gloss:
      - The Secrets of Eloquence
      - The Mysteries of Eloquence
      - The Secrets of Rhetoric
  translations:
    - language: de
      title: Die Geheimnisse der Wortkunst
    - language: tr
      title: Belâgatin Sırları
  editions:
    - shamela: 8187
      editor: محمود محمد شاكر
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited in Arabic scholarship.
    - shamela: 17387
      editor: عبد الحميد هنداوي
  ids:
    openiti: 0471CabdQahirJurjani.AsrarBalagha
  review:
    status: model-labelled

- id: al-awamil-al-mia
  name:
    ar: العوامل المائة
    en: al-Awamil al-Mi'a
    translit: al-ʻAwāmil al-miʼah
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - مائة عامل
      - عوامل الجرجاني
      - العوامل المئة
    english-gloss:
      - The Hundred Governing Words
  review:
    status: model-labelled

- id: darj-al-durar
  name:
    ar: درج الدرر في تفسير الآي والسور
    en: Darj al-Durar
  attribution: disputed
  attribution_note: The attribution to Abd al-Qahir al-Jurjani is disputed.
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - درج الدرر
  editions:
    - shamela: 122187
      publisher: الفكر
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 122173
      publisher: الحكمة
  ids:
    openiti: 0471CabdQahirJurjani.DarjDurar
  review:
    status: model-labelled

- id: al-risala-al-shafiya
  name:
    ar: الرسالة الشافية
    en: al-Risala al-Shafiya
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  editions:
    - shamela: 14080
  ids:
    openiti: 0471CabdQahirJurjani.RisalaShafiya
  review:
    status: model-labelled

- id: al-miftah-fi-al-sarf
  name:
    ar: المفتاح في الصرف
    en: al-Miftah fi al-Sarf
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 11562
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0471CabdQahirJurjani.MiftahFiSarf
  review:
    status: model-labelled
