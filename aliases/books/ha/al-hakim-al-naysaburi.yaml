- id: al-mustadrak
  name:
    ar: المستدرك على الصحيحين
    en: al-Mustadrak ala al-Sahihayn
    translit: al-Mustadrak ʻalá al-Ṣaḥīḥayn
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المستدرك
    popular-name:
      - مستدرك الحاكم
    english-gloss:
      - The Supplement to the Two Sahihs
  editions:
    - shamela: 2266
      publisher: العلمية
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1424
      publisher: الرسالة
    - shamela: 1200
      publisher: المنهاج القويم
  ids:
    openiti: 0405HakimNaysaburi.Mustadrak
  review:
    status: model-labelled

- id: marifat-ulum-al-hadith
  name:
    ar: معرفة علوم الحديث
    en: Ma'rifat Ulum al-Hadith
    translit: Maʻrifat ʻulūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    english-gloss:
      - Knowledge of the Sciences of Hadith
  editions:
    - shamela: 13179
      editor: السيد معظم حسين
      publisher: دار الكتب العلمية
  ids:
    openiti: 0405HakimNaysaburi.MacrifatCulumHadith
  review:
    status: model-labelled

- id: al-madkhal-ila-al-iklil
  name:
    ar: المدخل إلى كتاب الإكليل
    en: al-Madkhal ila Kitab al-Iklil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    english-title:
      - An Introduction to the Science of Tradition
  editions:
    - shamela: 5997
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الدعوة
  ids:
    openiti: 0405HakimNaysaburi.MadkhalIlaIklil
  review:
    status: model-labelled

- id: tarikh-naysabur
  name:
    ar: تاريخ نيسابور
    en: Tarikh Naysabur
  genres:
    - biography
    - history
  prominence: 2
  note: The original is lost; it survives in an abridgement and in quotations.
  review:
    status: model-labelled

- id: al-madkhal-ila-al-sahih
  name:
    ar: المدخل إلى الصحيح
    en: al-Madkhal ila al-Sahih
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6027
      editor: ربيع هادي عمير المدخلي
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0405HakimNaysaburi.MadkhalIlaSahih
  review:
    status: model-labelled

- id: tasmiyat-man-akhrajahum-al-bukhari-wa-muslim
  name:
    ar: تسمية من أخرجهم البخاري ومسلم
    en: Tasmiyat Man Akhrajahum al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5853
      editor: كمال يوسف الحوت
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0405HakimNaysaburi.TasmiyatManAkhrajahum
  review:
    status: model-labelled

- id: sualat-al-sijzi-li-al-hakim
  name:
    ar: سؤالات السجزي للحاكم
    en: Su'alat al-Sijzi li-l-Hakim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 535
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0405HakimNaysaburi.Sualat
  review:
    status: model-labelled
