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
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - rawd-al-talib
  ids:
    openiti: 0926ZakariyyaAnsari.AsnaMatalib
  sources:
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
    - work: fihrist
      at: work_663
      for:
        - name
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.AsnaMatalib
      for:
        - author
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
      editor: صلاح بن محمد بن عويضة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
  relations:
    abridgement-of:
      - minhaj-al-talibin
  ids:
    openiti: 0926ZakariyyaAnsari.ManhajTullab
  sources:
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
    - work: fihrist
      at: work_561
      for:
        - name
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.ManhajTullab
      for:
        - author
    - work: shamela
      at: "12100"
      for:
        - name
        - author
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
      publisher: دار الفكر
      year: 1414/1994
      volumes: 2
  relations:
    commentary-on:
      - manhaj-al-tullab
  ids:
    openiti: 0926ZakariyyaAnsari.FathWahhab
  sources:
    - work: kashf
      at: 2/1236
      for:
        - author
    - work: hadiyya
      at: 1/374
      for:
        - author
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
      volumes: 5
  relations:
    commentary-on:
      - al-bahja-al-wardiyya
  ids:
    openiti: 0926ZakariyyaAnsari.GhurarBahiyya
  sources:
    - work: idah
      at: 2/144
      for:
        - author
    - work: hadiyya
      at: 1/374
      for:
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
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
  sources:
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - author
    - work: fihrist
      at: work_4395
      for:
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.GhayatWusul
      for:
        - author
    - work: shamela
      at: "9112"
      for:
        - name
        - author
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
      editor: عبد اللطيف هميم وماهر الفحل
      publisher: دار الكتب العلمية
      year: 1422/2002
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0926ZakariyyaAnsari.FathBaqi
  sources:
    - work: kashf
      at: 1/156
      for:
        - name
        - author
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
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
      editor: سليمان بن دريع العازمي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
      volumes: 10
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0926ZakariyyaAnsari.MinhatBari
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - author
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
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
  review:
    status: model-labelled

- id: irab-al-quran-al-azim
  name:
    ar: إعراب القرآن العظيم
    en: I'rab al-Qur'an al-Azim
  attribution: disputed
  attribution_note: The catalogue marks it as only ascribed to Zakariyya al-Ansari.
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12753
      editor: موسى علي موسى مسعود
      year: 1421/2001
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
      place: بيروت
      year: 1411
      volumes: 1
  ids:
    openiti: 0926ZakariyyaAnsari.HududAniqa
  sources:
    - work: openiti
      at: 0926ZakariyyaAnsari.HududAniqa
      for:
        - author
    - work: shamela
      at: "7036"
      for:
        - name
        - author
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
      year: 1405/1985
  ids:
    openiti: 0926ZakariyyaAnsari.MaqsidLiTalkhis
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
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
      place: القاهرة
  ids:
    openiti: 0926ZakariyyaAnsari.Munfarijatan
  sources:
    - work: openiti
      at: 0926ZakariyyaAnsari.Munfarijatan
      for:
        - author
    - work: shamela
      at: "6167"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rahman-bi-kashf-ma-yaltabis-fi-al-quran
  name:
    ar: فتح الرحمن بكشف ما يلتبس في القرآن
    en: Fath al-Rahman bi-Kashf ma Yaltabis fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 9086
      editor: محمد علي الصابوني
      publisher: دار القرآن الكريم
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0926ZakariyyaAnsari.FathRahman
  sources:
    - work: kashf
      at: 2/1232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: fihrist
      at: work_1319
      for:
        - name
        - author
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
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0926ZakariyyaAnsari.FathCallam
  sources:
    - work: idah
      at: 2/167
      for:
        - name
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
  review:
    status: model-labelled
