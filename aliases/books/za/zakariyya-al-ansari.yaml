- id: asna-al-matalib-al-ansari
  name:
    ar: أسنى المطالب في شرح روض الطالب
    en: Asna al-Matalib
    translit: Asná al-maṭālib fī sharḥ Rawḍ al-ṭālib
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - أسنى المطالب
    popular-name:
      - شرح روض الطالب
  editions:
    - shamela: 11468
      publisher: دار الكتاب الإسلامي
      canonical: true
      reason: The four-volume printing whose volume and page numbers are usually cited.
    - shamela: 30130
      publisher: العلمية
  relations:
    commentary-on:
      - rawd-al-talib
  ids:
    openiti: 0926ZakariyyaAnsari.AsnaMatalib
  review:
    status: model-labelled

- id: manhaj-al-tullab
  name:
    ar: منهج الطلاب
    en: Manhaj al-Tullab
    translit: Manhaj al-ṭullāb
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 12100
  relations:
    abridgement-of:
      - minhaj-al-talibin
  ids:
    openiti: 0926ZakariyyaAnsari.ManhajTullab
  review:
    status: model-labelled

- id: fath-al-wahhab
  name:
    ar: فتح الوهاب بشرح منهج الطلاب
    en: Fath al-Wahhab
    translit: Fatḥ al-Wahhāb bi-sharḥ Manhaj al-ṭullāb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح الوهاب
    popular-name:
      - شرح المنهج
  editions:
    - shamela: 12036
  relations:
    commentary-on:
      - manhaj-al-tullab
  ids:
    openiti: 0926ZakariyyaAnsari.FathWahhab
  review:
    status: model-labelled

- id: al-ghurar-al-bahiyya
  name:
    ar: الغرر البهية في شرح البهجة الوردية
    en: al-Ghurar al-Bahiyya
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الغرر البهية
  editions:
    - shamela: 21848
      publisher: المطبعة الميمنية
  relations:
    commentary-on:
      - al-bahja-al-wardiyya
  ids:
    openiti: 0926ZakariyyaAnsari.GhurarBahiyya
  review:
    status: model-labelled

- id: ghayat-al-wusul
  name:
    ar: غاية الوصول في شرح لب الأصول
    en: Ghayat al-Wusul
    translit: Ghāyat al-wuṣūl fī sharḥ Lubb al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - غاية الوصول
    popular-name:
      - شرح لب الأصول
  editions:
    - shamela: 9112
      publisher: دار الكتب العربية الكبرى
  ids:
    openiti: 0926ZakariyyaAnsari.GhayatWusul
  review:
    status: model-labelled

- id: fath-al-baqi
  name:
    ar: فتح الباقي بشرح ألفية العراقي
    en: Fath al-Baqi
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - فتح الباقي
  editions:
    - shamela: 35261
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0926ZakariyyaAnsari.FathBaqi
  review:
    status: model-labelled

- id: minhat-al-bari
  name:
    ar: منحة الباري بشرح صحيح البخاري
    en: Minhat al-Bari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منحة الباري
    popular-name:
      - تحفة الباري
  editions:
    - shamela: 18106
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0926ZakariyyaAnsari.MinhatBari
  review:
    status: model-labelled

- id: tuhfat-al-tullab-al-ansari
  name:
    ar: تحفة الطلاب بشرح تحرير تنقيح اللباب
    en: Tuhfat al-Tullab
    translit: Tuḥfat al-ṭullāb bi-sharḥ Taḥrīr Tanqīḥ al-Lubāb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - تحفة الطلاب
  review:
    status: model-labelled

- id: irab-al-quran-al-azim
  name:
    ar: إعراب القرآن العظيم
    en: I'rab al-Quran al-Azim
  attribution: disputed
  attribution_note: The catalogue marks it as only ascribed to Zakariyya al-Ansari.
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12753
  review:
    status: model-labelled

- id: al-hudud-al-aniqa
  name:
    ar: الحدود الأنيقة والتعريفات الدقيقة
    en: al-Hudud al-Aniqa
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7036
      editor: مازن المبارك
      publisher: دار الفكر المعاصر
  ids:
    openiti: 0926ZakariyyaAnsari.HududAniqa
  review:
    status: model-labelled

- id: al-maqsid-li-talkhis-ma-fi-al-murshid
  name:
    ar: المقصد لتلخيص ما في المرشد
    en: al-Maqsid li-Talkhis ma fi al-Murshid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10917
      publisher: دار المصحف
  ids:
    openiti: 0926ZakariyyaAnsari.MaqsidLiTalkhis
  review:
    status: model-labelled

- id: al-munfarijatan-zakariyya-al-ansari
  name:
    ar: المنفرجتان
    en: al-Munfarijatan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6167
      editor: عبد المجيد دياب
      publisher: دار الفضيلة
  ids:
    openiti: 0926ZakariyyaAnsari.Munfarijatan
  review:
    status: model-labelled

- id: fath-al-rahman-bi-kashf-ma-yaltabis-fi-al-quran
  name:
    ar: فتح الرحمن بكشف ما يلتبس في القرآن
    en: Fath al-Rahman bi-Kashf ma Yaltabis fi al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 9086
      editor: محمد علي الصابوني
      publisher: دار القرآن الكريم
  ids:
    openiti: 0926ZakariyyaAnsari.FathRahman
  review:
    status: model-labelled

- id: fath-al-allam-bi-sharh-al-ilam
  name:
    ar: فتح العلام بشرح الإعلام بأحاديث الأحكام
    en: Fath al-Allam bi-Sharh al-I'lam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 20590
  ids:
    openiti: 0926ZakariyyaAnsari.FathCallam
  review:
    status: model-labelled
