- id: al-sunan-al-kubra-al-bayhaqi
  name:
    ar: السنن الكبرى
    en: al-Sunan al-Kubra
    translit: al-Sunan al-kubrá
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - سنن البيهقي
      - السنن الكبير
      - سنن البيهقي الكبرى
    english-gloss:
      - The Great Sunan
      - The Major Sunan
  editions:
    - shamela: 7861
      editor: محمد عبد القادر عطا
      publisher: العلمية
      canonical: true
      reason: Its hadith numbers are widely cited.
    - shamela: 148486
      editor: التركي
  ids:
    openiti: 0458Bayhaqi.SunanKubra
  review:
    status: model-labelled

- id: shuab-al-iman
  name:
    ar: شعب الإيمان
    en: Shu'ab al-Iman
    translit: Shuʻab al-īmān
  genres:
    - hadith-collections
    - piety
  prominence: 4
  primary_hadith: true
  aliases:
    full-title:
      - الجامع لشعب الإيمان
    english-gloss:
      - The Branches of Faith
  editions:
    - shamela: 10660
      publisher: الرشد
      canonical: true
      reason: The fuller edition, with the sources of its hadiths traced.
    - shamela: 748
      editor: زغلول
  ids:
    openiti: 0458Bayhaqi.ShucabIman
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-bayhaqi
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
    translit: Dalāʼil al-nubūwah
  genres:
    - sira
  prominence: 4
  aliases:
    full-title:
      - دلائل النبوة ومعرفة أحوال صاحب الشريعة
    english-gloss:
      - The Proofs of Prophethood
      - The Signs of Prophethood
  editions:
    - shamela: 7478
  ids:
    openiti: 0458Bayhaqi.DalailNubuwwa
  review:
    status: model-labelled

- id: al-asma-wa-al-sifat
  name:
    ar: الأسماء والصفات
    en: al-Asma wa al-Sifat
    translit: al-Asmāʼ wa-al-ṣifāt
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - Allah's Names and Attributes
  editions:
    - shamela: 9270
      editor: عبد الله بن محمد الحاشدي
      publisher: مكتبة السوادي
  ids:
    openiti: 0458Bayhaqi.AsmaWaSifat
  review:
    status: model-labelled

- id: marifat-al-sunan-wa-al-athar
  name:
    ar: معرفة السنن والآثار
    en: Ma'rifat al-Sunan wa al-Athar
    translit: Maʻrifat al-sunan wa-al-āthār
  genres:
    - hadith-collections
    - shafii-fiqh
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 2863
  ids:
    openiti: 0458Bayhaqi.MacrifatSunanWaAthar
  review:
    status: model-labelled

- id: al-sunan-al-saghir-al-bayhaqi
  name:
    ar: السنن الصغير
    en: al-Sunan al-Saghir
    translit: al-Sunan al-ṣaghīr
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - السنن الصغرى للبيهقي
  editions:
    - shamela: 12415
      editor: عبد المعطي أمين قلعجي
      publisher: جامعة الدراسات الإسلامية
  review:
    status: model-labelled

- id: al-itiqad-al-bayhaqi
  name:
    ar: الاعتقاد والهداية إلى سبيل الرشاد
    en: al-I'tiqad
    translit: al-Iʻtiqād wa-al-hidāyah ilá sabīl al-rashād
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الاعتقاد
  editions:
    - shamela: 12997
  ids:
    openiti: 0458Bayhaqi.Ictiqad
  review:
    status: model-labelled

- id: manaqib-al-shafii-al-bayhaqi
  name:
    ar: مناقب الشافعي
    en: Manaqib al-Shafi'i
    translit: Manāqib al-Shāfiʻī
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 22797
  ids:
    openiti: 0458Bayhaqi.ManaqibShafici
  review:
    status: model-labelled

- id: al-madkhal-ila-al-sunan
  name:
    ar: المدخل إلى السنن الكبرى
    en: al-Madkhal ila al-Sunan al-Kubra
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - المدخل إلى علم السنن
  editions:
    - shamela: 39268
      editor: عوامة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 13061
      editor: الأعظمي
      publisher: دار الخلفاء للكتاب الإسلامي
  ids:
    openiti: 0458Bayhaqi.MadkhalIlaSunanKubra
  review:
    status: model-labelled

- id: al-khilafiyyat-al-bayhaqi
  name:
    ar: الخلافيات
    en: al-Khilafiyyat
  genres:
    - shafii-fiqh
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 131336
      editor: النحال
  review:
    status: model-labelled

- id: al-zuhd-al-kabir
  name:
    ar: الزهد الكبير
    en: al-Zuhd al-Kabir
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13025
      editor: عامر أحمد حيدر
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0458Bayhaqi.ZuhdKabir
  review:
    status: model-labelled

- id: al-daawat-al-kabir
  name:
    ar: الدعوات الكبير
    en: al-Da'awat al-Kabir
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8970
      editor: بدر بن عبد الله البدر
  ids:
    openiti: 0458Bayhaqi.DacawatKabir
  review:
    status: model-labelled

- id: al-adab-al-bayhaqi
  name:
    ar: الآداب
    en: al-Adab
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8203
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0458Bayhaqi.Adab
  review:
    status: model-labelled

- id: al-bath-wa-al-nushur
  name:
    ar: البعث والنشور
    en: al-Ba'th wa al-Nushur
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 147811
      editor: الشوامي
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 9292
      editor: حيدر
      publisher: مركز الخدمات والأبحاث الثقافية
  ids:
    openiti: 0458Bayhaqi.BacthWaNushur
  review:
    status: model-labelled

- id: ahkam-al-quran-al-bayhaqi
  name:
    ar: أحكام القرآن للشافعي
    en: Ahkam al-Quran li-l-Shafi'i
  genres:
    - tafsir
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام القرآن
  editions:
    - shamela: 3328
      editor: عبد الغني عبد الخالق
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 92
      editor: الشوامي
  ids:
    openiti: 0458Bayhaqi.AhkamQuranLiShafici
  note: Al-Bayhaqi's compilation of al-Shafi'i's comments on the legal verses.
  review:
    status: model-labelled

- id: ithbat-adhab-al-qabr
  name:
    ar: إثبات عذاب القبر
    en: Ithbat Adhab al-Qabr
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - إثبات عذاب القبر وسؤال الملكين
  editions:
    - shamela: 8258
      editor: شرف محمود القضاة
      publisher: دار الفرقان
  ids:
    openiti: 0458Bayhaqi.IthbatCadhabQabr
  review:
    status: model-labelled

- id: al-arbaun-al-sughra
  name:
    ar: الأربعون الصغرى
    en: al-Arba'un al-Sughra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12992
      editor: أبو إسحاق الحويني الأثري
      publisher: دار الكتاب العربي
  ids:
    openiti: 0458Bayhaqi.ArbacunaSughra
  review:
    status: model-labelled

- id: al-jami-fi-al-khatam
  name:
    ar: الجامع في الخاتم
    en: al-Jami fi al-Khatam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9300
      publisher: الدار السلفية
  ids:
    openiti: 0458Bayhaqi.JamicFiKhatim
  review:
    status: model-labelled

- id: al-qiraa-khalf-al-imam-al-bayhaqi
  name:
    ar: القراءة خلف الإمام
    en: al-Qira'a Khalf al-Imam
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1378
      editor: محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
  ids:
    openiti: 0458Bayhaqi.QiraaKhalfaImam
  review:
    status: model-labelled

- id: al-qada-wa-al-qadar-al-bayhaqi
  name:
    ar: القضاء والقدر
    en: al-Qada wa-l-Qadar
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13053
      editor: محمد بن عبد الله آل عامر
      publisher: مكتبة العبيكان
  ids:
    openiti: 0458Bayhaqi.QadaWaQadar
  review:
    status: model-labelled

- id: bayan-khata-man-akhtaa-ala-al-shafii
  name:
    ar: بيان خطأ من أخطأ على الشافعي
    en: Bayan Khata Man Akhta'a ala al-Shafi'i
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13085
      editor: الشريف نايف الدعيس
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0458Bayhaqi.BayanKhata
  review:
    status: model-labelled

- id: hadith-al-juwaybari
  name:
    ar: حديث الجويباري في مسائل عبد الله بن سلام
    en: Hadith al-Juwaybari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 7531
      editor: مشهور بن حسن آل سلمان
      publisher: دار ابن حزم
  ids:
    openiti: 0458Bayhaqi.HadithJuwaybari
  review:
    status: model-labelled

- id: hayat-al-anbiya-fi-quburihim
  name:
    ar: حياة الأنبياء في قبورهم
    en: Hayat al-Anbiya fi Quburihim
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13114
  ids:
    openiti: 0458Bayhaqi.HayatAnbiya
  review:
    status: model-labelled

- id: risalat-al-bayhaqi-li-al-juwayni
  name:
    ar: رسالة البيهقي للجويني
    en: Risalat al-Bayhaqi li-l-Juwayni
  genres:
    - hadith-collections
  prominence: 1
  aliases:
    full-title:
      - رسالة الإمام أبي بكر البيهقي إلى الإمام أبي محمد الجويني
  editions:
    - shamela: 27089
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0458Bayhaqi.RisalaIlaJuwayni
  review:
    status: model-labelled

- id: fadail-al-awqat
  name:
    ar: فضائل الأوقات
    en: Fada'il al-Awqat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13134
  ids:
    openiti: 0458Bayhaqi.FadailAwqat
  review:
    status: model-labelled
