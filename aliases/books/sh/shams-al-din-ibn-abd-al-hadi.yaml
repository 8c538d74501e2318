- id: al-muharrar-fi-al-hadith
  name:
    ar: المحرر في الحديث
    en: al-Muharrar fi al-Hadith
    translit: al-Muḥarrar fī al-ḥadīth
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 1088
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5918
      editor: المرعشلي
      publisher: دار المعرفة
  relations:
    abridgement-of:
      - al-ilmam-bi-ahadith-al-ahkam
  ids:
    openiti: 0744IbnCabdHadi.MuharrirFiHadith
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-ibn-abd-al-hadi
  name:
    ar: العقود الدرية في مناقب ابن تيمية
    en: al-Uqud al-Durriyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - العقود الدرية
  editions:
    - shamela: 10485
      publisher: عطاءات العلم
      canonical: true
      reason: A critical edition.
    - shamela: 6663
      editor: الفقي
      publisher: دار الكاتب العربي
  ids:
    openiti: 0744IbnCabdHadi.CuqudDurriyya
  review:
    status: model-labelled

- id: al-sarim-al-munki
  name:
    ar: الصارم المنكي في الرد على السبكي
    en: al-Sarim al-Munki
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الصارم المنكي
  editions:
    - shamela: 8622
      publisher: مؤسسة الريان
  ids:
    openiti: 0744IbnCabdHadi.SarimMunki
  review:
    status: model-labelled

- id: tanqih-al-tahqiq-ibn-abd-al-hadi
  name:
    ar: تنقيح التحقيق في أحاديث التعليق
    en: Tanqih al-Tahqiq
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - تنقيح التحقيق
  editions:
    - shamela: 10657
      publisher: أضواء السلف
  relations:
    study-of:
      - al-tahqiq-fi-ahadith-al-khilaf
  ids:
    openiti: 0744IbnCabdHadi.TanqihTahqiq
  review:
    status: model-labelled

- id: ikhtiyarat-shaykh-al-islam-ibn-taymiyya-shams-al-din-ibn-abd-al-hadi
  name:
    ar: اختيارات شيخ الإسلام ابن تيمية
    en: Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 147673
  ids:
    openiti: 0744IbnCabdHadi.Ikhtiyarat
  review:
    status: model-labelled

- id: taliqa-ala-al-ilal-li-ibn-abi-hatim
  name:
    ar: تعليقة على العلل لابن أبي حاتم
    en: Ta'liqa ala al-Ilal li-Ibn Abi Hatim
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11569
      editor: سامي بن محمد بن جاد الله
      publisher: أضواء السلف
  ids:
    openiti: 0744IbnCabdHadi.TacliqaCalaCilal
  review:
    status: model-labelled

- id: sharh-gharami-sahih
  name:
    ar: شرح غرامي صحيح
    en: Sharh Gharami Sahih
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1055
      editor: الحفيان
  relations:
    commentary-on:
      - al-gharamiyya
  review:
    status: model-labelled

- id: tabaqat-ulama-al-hadith
  name:
    ar: طبقات علماء الحديث
    en: Tabaqat Ulama al-Hadith
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1994
  ids:
    openiti: 0744IbnCabdHadi.TabaqatCulama
  review:
    status: model-labelled

- id: majmu-rasail-al-hafiz-ibn-abd-al-hadi
  name:
    ar: مجموع رسائل الحافظ ابن عبد الهادي
    en: Majmu Rasa'il al-Hafiz Ibn Abd al-Hadi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 20647
  ids:
    openiti: 0744IbnCabdHadi.MajmucRasail
  review:
    status: model-labelled
