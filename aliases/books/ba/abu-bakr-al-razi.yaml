- id: al-hawi-fi-al-tibb
  name:
    ar: الحاوي في الطب
    en: al-Hawi fi al-Tibb
    translit: al-Ḥāwī fī al-ṭibb
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - الحاوي
    english-gloss:
      - The Comprehensive Book on Medicine
      - Liber Continens
  editions:
    - shamela: 10704
      editor: هيثم خليفة طعيمي
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1422/2002
      volumes: 7
  ids:
    openiti: 0313IbnZakariyyaRazi.HawiFiTibb
  sources:
    - work: kashf
      at: 1/628
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - author
    - work: fihrist
      at: work_7596
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mansuri-fi-al-tibb
  name:
    ar: المنصوري في الطب
    en: al-Mansuri fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - الطب المنصوري
    english-gloss:
      - Liber ad Almansorem
  sources:
    - work: kashf
      at: 2/1862
      for:
        - name
        - author
    - work: hadiyya
      at: 2/29
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - author
    - work: fihrist
      at: work_1432
      for:
        - author
  review:
    status: model-labelled

- id: al-judari-wa-al-hasba
  name:
    ar: كتاب الجدري والحصبة
    en: Kitab al-Judari wa-l-Hasba
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - A Treatise on the Small-Pox and Measles
  sources:
    - work: ibn-al-nadim
      at: "358"
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-falsafiyya-al-razi
  name:
    ar: رسائل فلسفية
    en: Rasa'il Falsafiyya
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 12834
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1402/1982
      volumes: 1
  sources:
    - work: shamela
      at: "12834"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-la-yahduruhu-al-tabib
  name:
    ar: من لا يحضره الطبيب
    en: Man La Yahduruhu al-Tabib
  genres:
    - medicine
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "358"
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bur-al-saa
  name:
    ar: برء الساعة
    en: Bur al-Sa'a
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Cure in an Hour
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
    - work: fihrist
      at: work_572
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shukuk-ala-jalinus
  name:
    ar: الشكوك على جالينوس
    en: al-Shukuk ala Jalinus
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Doubts about Galen
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - author
  review:
    status: model-labelled

- id: al-qulanj-li-abi-bakr-al-razi
  name:
    ar: القولنج لأبي بكر الرازي
    en: al-Qulanj li-Abi Bakr al-Razi
    translit: al-Qūlanj li-Abī Bakr al-Rāzī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
    - work: tdv
      at: razi-ebu-bekir
      for:
        - name
        - author
    - work: fihrist
      at: work_5587
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqsim-al-ilal
  name:
    ar: تقسيم العلل
    en: Taqsim al-Ilal
    translit: Taqsīm al-ʻilal
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0313IbnZakariyyaRazi.Taqasim
  sources:
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
    - work: tdv
      at: razi-ebu-bekir
      for:
        - name
        - author
    - work: openiti
      at: 0313IbnZakariyyaRazi.Taqasim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jirab-al-mujarrabat-wa-khizanat-al-atibba
  name:
    ar: جراب المجربات وخزانة الأطباء
    en: Jirab al-Mujarrabat wa-Khizanat al-Atibba
    translit: Jirāb al-mujarrabāt wa-khizānat al-aṭibbāʼ
  genres:
    - medicine
  prominence: 2
  sources:
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
    - work: tdv
      at: razi-ebu-bekir
      for:
        - name
        - author
    - work: fihrist
      at: work_20081
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manafi-al-aghdhiya-wa-daf-madarriha
  name:
    ar: منافع الأغذية ودفع مضارها
    en: Manafi al-Aghdhiya wa-Daf Madarriha
    translit: Manāfiʻ al-aghdhiyah wa-dafʻ maḍārrihā
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: kahhala
      at: 10/6
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sira-al-falsafiyya
  name:
    ar: السيرة الفلسفية
    en: al-Sira al-Falsafiyya
    translit: al-Sīrah al-falsafīyah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0313IbnZakariyyaRazi.SiraFalsafiyya
  sources:
    - work: tdv
      at: razi-ebu-bekir
      for:
        - name
        - author
    - work: openiti
      at: 0313IbnZakariyyaRazi.SiraFalsafiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibb-al-ruhani
  name:
    ar: الطب الروحاني
    en: al-Tibb al-Ruhani
    translit: al-Ṭibb al-rūḥānī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0313IbnZakariyyaRazi.TibbRuhani
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: kahhala
      at: 10/6
      for:
        - name
        - author
    - work: tdv
      at: razi-ebu-bekir
      for:
        - name
        - author
    - work: openiti
      at: 0313IbnZakariyyaRazi.TibbRuhani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-li-abi-bakr-al-razi
  name:
    ar: المرشد لأبي بكر الرازي
    en: al-Murshid li-Abi Bakr al-Razi
    translit: al-Murshid li-Abī Bakr al-Rāzī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bah-wa-manafiuhu-wa-madarruhu-wa-mudawatuhu
  name:
    ar: الباه ومنافعه ومضاره ومداواته
    en: al-Bah wa-Manafi'uhu wa-Madarruhu wa-Mudawatuhu
    translit: al-Bāh wa-manāfiʻuhu wa-maḍārruhu wa-mudāwātuhu
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fakhir-fi-al-tibb
  name:
    ar: الفاخر في الطب
    en: al-Fakhir fi al-Tibb
    translit: al-Fākhir fī al-ṭibb
  attribution: disputed
  attribution_note: Its ascription to al-Razi has been doubted since Ibn Abi Usaybi'a.
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1215
      for:
        - name
        - author
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - author
      says:
        name: الفاخر في علم الطب
  review:
    status: model-labelled

- id: khawass-al-ashya-li-abi-bakr-al-razi
  name:
    ar: خواص الأشياء لأبي بكر الرازي
    en: Khawass al-Ashya li-Abi Bakr al-Razi
    translit: Khawāṣṣ al-ashyāʼ li-Abī Bakr al-Rāzī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-al-tibb-li-abi-bakr-al-razi
  name:
    ar: المدخل إلى الطب لأبي بكر الرازي
    en: al-Madkhal ila al-Tibb li-Abi Bakr al-Razi
    translit: al-Madkhal ilá al-ṭibb li-Abī Bakr al-Rāzī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-al-tabib
  name:
    ar: أخلاق الطبيب
    en: Akhlaq al-Tabib
    translit: Akhlāq al-ṭabīb
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0313IbnZakariyyaRazi.AkhlaqTabib
  sources:
    - work: openiti
      at: 0313IbnZakariyyaRazi.AkhlaqTabib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-asrar-li-abi-bakr-al-razi
  name:
    ar: سر الأسرار لأبي بكر الرازي
    en: Sirr al-Asrar li-Abi Bakr al-Razi
    translit: Sirr al-asrār li-Abī Bakr al-Rāzī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/28
      for:
        - name
        - author
    - work: fihrist
      at: work_9890
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqrabadhin-abu-bakr-al-razi
  name:
    ar: الأقراباذين لأبي بكر الرازي
    en: al-Aqrabadhin li-Abi Bakr al-Razi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: fihrist
      at: work_5259
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajarib-al-maristan
  name:
    ar: تجارب المارستان
    en: Tajarib al-Maristan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_5260
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tartib-abu-bakr-al-razi
  name:
    ar: الترتيب لأبي بكر الرازي
    en: al-Tartib li-Abi Bakr al-Razi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istifragh-al-mahmumin-qabla-al-nadj
  name:
    ar: استفراغ المحمومين قبل النضج
    en: Istifragh al-Mahmumin qabla al-Nadj
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishfaq-ala-ahl-al-tahsil-min-al-mutakallimin-bi-l-falsafa
  name:
    ar: الإشفاق على أهل التحصيل من المتكلمين بالفلسفة
    en: al-Ishfaq ala Ahl al-Tahsil min al-Mutakallimin bi-l-Falsafa
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled
