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
  relations:
    commentary-on:
      - lubb-al-usul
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
  relations:
    commentary-on:
      - tahrir-tanqih-al-lubab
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
  relations:
    commentary-on:
      - al-ilam-bi-ahadith-al-ahkam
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

- id: lubb-al-usul
  name:
    ar: لب الأصول
    en: Lubb al-Usul
    translit: Lubb al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0926ZakariyyaAnsari.LubbUsul
  sources:
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
    - work: fihrist
      at: work_4394
      for:
        - name
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.LubbUsul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daqaiq-al-muhkama
  name:
    ar: الدقائق المحكمة في شرح المقدمة
    en: al-Daqa'iq al-Muhkama fi Sharh al-Muqaddima
    translit: al-Daqāʼiq al-muḥkamah fī sharḥ al-Muqaddimah
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: idah
      at: 1/475
      for:
        - name
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
    - work: fihrist
      at: work_5333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lulu-al-nazim
  name:
    ar: اللؤلؤ النظيم في روم التعلم والتعليم
    en: al-Lu'lu al-Nazim fi Rawm al-Ta'allum wa-l-Ta'lim
    translit: al-Luʼluʼ al-naẓīm fī rawm al-taʻallum wa-al-taʻlīm
  genres:
    - general
  prominence: 2
  ids:
    openiti: 0926ZakariyyaAnsari.LuluNazim
  sources:
    - work: kashf
      at: 2/1570
      for:
        - name
        - author
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - name
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.LuluNazim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-nujaba-al-asr
  name:
    ar: تحفة نجباء العصر في أحكام النون الساكنة والتنوين والمد والقصر
    en: Tuhfat Nujaba al-Asr fi Ahkam al-Nun al-Sakina wa-l-Tanwin wa-l-Madd wa-l-Qasr
    translit: Tuḥfat nujabāʼ al-ʻaṣr fī aḥkām al-nūn al-sākinah wa-al-tanwīn wa-al-madd wa-al-qaṣr
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
    - work: idah
      at: 1/261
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

- id: fath-rabb-al-bariyya
  name:
    ar: فتح رب البرية بشرح القصيدة الخزرجية
    en: Fath Rabb al-Bariyya bi-Sharh al-Qasida al-Khazrajiyya
    translit: Fatḥ Rabb al-barīyah bi-sharḥ al-Qaṣīdah al-Khazrajīyah
  genres:
    - prosody
  prominence: 2
  relations:
    commentary-on:
      - al-ramiza
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
    - work: fihrist
      at: work_429
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-jalil
  name:
    ar: فتح الجليل ببيان خفي أنوار التنزيل
    en: Fath al-Jalil bi-Bayan Khafi Anwar al-Tanzil
    translit: Fatḥ al-Jalīl bi-bayān khafī Anwār al-tanzīl
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: hadiyya
      at: 1/374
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

- id: al-zubda-al-raiqa
  name:
    ar: الزبدة الرائقة في شرح البردة الفائقة
    en: al-Zubda al-Ra'iqa fi Sharh al-Burda al-Fa'iqa
    translit: al-Zubdah al-rāʼiqah fī sharḥ al-Burdah al-fāʼiqah
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 1/374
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

- id: tahrir-tanqih-al-lubab
  name:
    ar: تحرير تنقيح اللباب
    en: Tahrir Tanqih al-Lubab
    translit: Taḥrīr Tanqīḥ al-Lubāb
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - author
      says:
        name: تنقيح تحرير اللباب
  review:
    status: model-labelled

- id: al-durar-al-saniyya-ala-sharh-al-alfiyya
  name:
    ar: الدرر السنية على شرح الألفية
    en: al-Durar al-Saniyya ala Sharh al-Alfiyya
    translit: al-Durar al-sanīyah ʻalá Sharḥ al-Alfīyah
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - sharh-ibn-al-nazim
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - author
      says:
        name: درر السنية في شرح الألفية لابن مالك
    - work: kahhala
      at: 4/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-jam-al-jawami-li-zakariyya-al-ansari
  name:
    ar: حاشية على شرح جمع الجوامع لزكريا الأنصاري
    en: Hashiya ala Sharh Jam al-Jawami li-Zakariyya al-Ansari
    translit: Ḥāshiyah ʻalá Sharḥ Jamʻ al-jawāmiʻ li-Zakarīyā al-Anṣārī
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-jam-al-jawami-al-mahalli
  ids:
    openiti: 0926ZakariyyaAnsari.HashiyaCalaSharhJamcJawamic
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: openiti
      at: 0926ZakariyyaAnsari.HashiyaCalaSharhJamcJawamic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-dalala-ala-tahrir-al-risala
  name:
    ar: إحكام الدلالة على تحرير الرسالة
    en: Ihkam al-Dalala ala Tahrir al-Risala
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-risala-al-qushayriyya
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-aliyya-fi-al-khutab-al-minbariyya
  name:
    ar: التحفة العلية في الخطب المنبرية
    en: al-Tuhfa al-Aliyya fi al-Khutab al-Minbariyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: idah
      at: 1/255
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-ilahiyya-fi-naf-arwah-al-dhawat-al-insaniyya
  name:
    ar: الفتوحات الإلهية في نفع أرواح الذوات الإنسانية
    en: al-Futuhat al-Ilahiyya fi Naf Arwah al-Dhawat al-Insaniyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: idah
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatha-al-unsiyya-li-sharh-al-tuhfa-al-qudsiyya
  name:
    ar: الفتحة الأنسية لشرح التحفة القدسية
    en: al-Fatha al-Unsiyya li-Sharh al-Tuhfa al-Qudsiyya
  genres:
    - inheritance
  prominence: 1
  relations:
    commentary-on:
      - al-tuhfa-al-qudsiyya-fi-al-faraid
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: idah
      at: 2/176
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-ahadith-al-ahkam
  name:
    ar: الإعلام بأحاديث الأحكام
    en: al-I'lam bi-Ahadith al-Ahkam
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muttala-sharh-isaghuji
  former_ids:
    - sharh-isaghuji-li-zakariyya-al-ansari
  name:
    ar: المطلع شرح إيساغوجي
    en: al-Muttala Sharh Isaghuji
  genres:
    - logic
  prominence: 2
  aliases:
    popular-name:
      - شرح إيساغوجي لزكريا الأنصاري
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: hadiyya
      at: 1/374
      for:
        - name
        - author
    - work: zirikli
      at: زكريا الأنصاري
      for:
        - author
      says:
        name: شرح إيساغوجي
    - work: fihrist
      at: work_20739
      for:
        - author
      says:
        name: شرح إيساغوجي لزكريا الأنصاري
  review:
    status: model-labelled
