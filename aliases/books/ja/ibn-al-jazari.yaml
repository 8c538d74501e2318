- id: al-muqaddima-al-jazariyya
  name:
    ar: المقدمة الجزرية
    en: al-Muqaddima al-Jazariyya
    translit: al-Muqaddimah al-Jazarīyah
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - الجزرية
    full-title:
      - المقدمة فيما يجب على قارئ القرآن أن يعلمه
    popular-name:
      - متن الجزرية
    english-gloss:
      - Ibn al-Jazari's Introduction to Tajwid
  editions:
    - shamela: 581
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 12093
      publisher: المغني
  ids:
    openiti: 0833IbnJazari.ManzumaJazariyya
  review:
    status: model-labelled

- id: al-nashr-fi-al-qiraat-al-ashr
  name:
    ar: النشر في القراءات العشر
    en: al-Nashr fi al-Qira'at al-Ashr
    translit: al-Nashr fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - النشر
    english-gloss:
      - The Unfolding of the Ten Readings
  editions:
    - shamela: 22642
      publisher: المطبعة التجارية الكبرى
  ids:
    openiti: 0833IbnJazari.Nashr
  review:
    status: model-labelled

- id: tayyibat-al-nashr
  name:
    ar: طيبة النشر في القراءات العشر
    en: Tayyibat al-Nashr
    translit: Ṭayyibat al-Nashr fī al-qirāʼāt al-ʻashr
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - طيبة النشر
      - الطيبة
  editions:
    - shamela: 7795
      editor: محمد تميم الزعبي
      publisher: دار الهدى
  relations:
    versification-of:
      - al-nashr-fi-al-qiraat-al-ashr
  ids:
    openiti: 0833IbnJazari.MatnTayyibatNashr
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-ibn-al-jazari
  name:
    ar: الدرة المضية في القراءات الثلاث المتممة للعشر
    en: al-Durra al-Mudiyya
    translit: al-Durrah al-muḍīyah fī al-qirāʼāt al-thalāth al-mutammimah lil-ʻashr
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - الدرة المضية
      - الدرة
  editions:
    - shamela: 7749
      editor: محمد تميم الزعبي
      publisher: دار الهدى
  ids:
    openiti: 0833IbnJazari.DurraMudiyya
  review:
    status: model-labelled

- id: ghayat-al-nihaya
  name:
    ar: غاية النهاية في طبقات القراء
    en: Ghayat al-Nihaya
    translit: Ghāyat al-nihāyah fī ṭabaqāt al-qurrāʼ
  genres:
    - biography
    - recitation
  prominence: 3
  aliases:
    short-title:
      - غاية النهاية
      - طبقات القراء
  editions:
    - shamela: 12040
      publisher: الخانجي
      canonical: true
      reason: Bergstrasser's edition, which is the one usually cited.
    - shamela: 30040
      publisher: الصحابة
  ids:
    openiti: 0833IbnJazari.GhayatNihaya
  review:
    status: model-labelled

- id: al-tamhid-fi-ilm-al-tajwid
  name:
    ar: التمهيد في علم التجويد
    en: al-Tamhid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8194
      publisher: مكتبة المعارف
  ids:
    openiti: 0833IbnJazari.TamhidFiCulumTajwid
  review:
    status: model-labelled

- id: al-hisn-al-hasin
  name:
    ar: الحصن الحصين
    en: al-Hisn al-Hasin
    translit: al-Ḥiṣn al-ḥaṣīn
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - الحصن الحصين من كلام سيد المرسلين
    english-gloss:
      - The Impregnable Fortress
  review:
    status: model-labelled

- id: al-zahr-al-faih
  name:
    ar: الزهر الفائح في ذكر من تنزه عن الذنوب والقبائح
    en: al-Zahr al-Fa'ih
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9102
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
  ids:
    openiti: 0833IbnJazari.ZahrFaih
  review:
    status: model-labelled

- id: al-awali-li-shams-al-din-al-jazari
  name:
    ar: العوالي لشمس الدين الجزري
    en: al-Awali li-Shams al-Din al-Jazari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10831
  review:
    status: model-labelled

- id: tahbir-al-taysir
  name:
    ar: تحبير التيسير في القراءات العشر
    en: Tahbir al-Taysir
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - تحبير التيسير
  editions:
    - shamela: 5556
      editor: أحمد محمد مفلح القضاة
      publisher: دار الفرقان
  relations:
    continuation-of:
      - al-taysir-fi-al-qiraat
  ids:
    openiti: 0833IbnJazari.TahbirTaysir
  review:
    status: model-labelled

- id: sharh-tayyibat-al-nashr-ibn-al-jazari
  name:
    ar: شرح طيبة النشر
    en: Sharh Tayyibat al-Nashr
  attribution: disputed
  attribution_note: The catalogue files it under Ibn al-Jazari; the commentary is known as the work of his son Ahmad, Ibn al-Nazim.
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 29596
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - tayyibat-al-nashr
  review:
    status: model-labelled

- id: manaqib-al-asad-al-ghalib
  name:
    ar: مناقب الأسد الغالب علي بن أبي طالب
    en: Manaqib al-Asad al-Ghalib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12752
      editor: طارق الطنطاوي
      publisher: مكتبة القرآن
  ids:
    openiti: 0833IbnJazari.ManaqibAsadGhalib
  review:
    status: model-labelled

- id: munjid-al-muqriin
  name:
    ar: منجد المقرئين ومرشد الطالبين
    en: Munjid al-Muqri'in
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - منجد المقرئين
  editions:
    - shamela: 8677
      publisher: دار الكتب العلمية
  ids:
    openiti: 0833IbnJazari.MunjidMuqriyyin
  review:
    status: model-labelled
