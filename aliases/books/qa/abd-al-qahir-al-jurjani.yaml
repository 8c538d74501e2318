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
      publisher: مطبعة المدني
      place: القاهرة
      year: 1413/1992
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited.
    - shamela: 22664
      editor: ياسين الأيوبي
      publisher: المكتبة العصرية
    - shamela: 37697
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0471CabdQahirJurjani.DalailIcjaz
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
    - work: fihrist
      at: work_2767
      for:
        - name
        - author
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
      publisher: مطبعة المدني
      place: القاهرة
      canonical: true
      reason: Mahmud Shakir's critical edition, the one usually cited in Arabic scholarship.
    - shamela: 17387
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0471CabdQahirJurjani.AsrarBalagha
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
    - work: kahhala
      at: 5/310
      for:
        - name
        - author
    - work: fihrist
      at: work_652
      for:
        - author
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
      publisher: دار الفكر
      place: عمّان
      year: 1430/2009
      volumes: 2
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 122173
      publisher: مجلة الحكمة
      year: 1429/2008
      volumes: 4
  ids:
    openiti: 0471CabdQahirJurjani.DarjDurar
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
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
      editor: محمد خلف الله ومحمد زغلول سلام
      publisher: دار المعارف
      year: 1976 CE
  ids:
    openiti: 0471CabdQahirJurjani.RisalaShafiya
  sources:
    - work: openiti
      at: 0471CabdQahirJurjani.RisalaShafiya
      for:
        - author
    - work: shamela
      at: "14080"
      for:
        - name
        - author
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
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0471CabdQahirJurjani.MiftahFiSarf
  sources:
    - work: kashf
      at: 2/1769
      for:
        - author
  review:
    status: model-labelled

- id: al-jumal-fi-al-nahw-li-abd-al-qahir-al-jurjani
  name:
    ar: الجمل في النحو لعبد القاهر الجرجاني
    en: al-Jumal fi al-Nahw li-Abd al-Qahir al-Jurjani
    translit: al-Jumal fī al-naḥw li-ʻAbd al-Qāhir al-Jurjānī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/602
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umda-fi-al-tasrif
  name:
    ar: العمدة في التصريف
    en: al-Umda fi al-Tasrif
    translit: al-ʻUmdah fī al-taṣrīf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1169
      for:
        - name
        - author
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
    - work: kahhala
      at: 5/310
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-mukhtasar-al-idah
  name:
    ar: الإيجاز في مختصر الإيضاح
    en: al-Ijaz fi Mukhtasar al-Idah
  genres:
    - grammar
  prominence: 1
  relations:
    abridgement-of:
      - al-idah-al-adudi
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutadid-fi-sharh-ijaz-al-quran
  name:
    ar: المعتضد في شرح إعجاز القرآن
    en: al-Mu'tadid fi Sharh I'jaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-sharh-al-idah
  name:
    ar: المغني في شرح الإيضاح
    en: al-Mughni fi Sharh al-Idah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-idah-al-adudi
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled
