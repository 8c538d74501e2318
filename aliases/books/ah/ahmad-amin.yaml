- id: fajr-al-islam
  name:
    ar: فجر الإسلام
    en: Fajr al-Islam
    translit: Fajr al-Islām
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Dawn of Islam
  ids:
    openiti: 1373AhmadAmin.FajrIslam
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: duha-al-islam
  name:
    ar: ضحى الإسلام
    en: Duha al-Islam
    translit: Ḍuḥá al-Islām
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Forenoon of Islam
      - The Morning of Islam
  relations:
    continuation-of:
      - fajr-al-islam
  ids:
    openiti: 1373AhmadAmin.DuhaIslam
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zuhr-al-islam
  name:
    ar: ظهر الإسلام
    en: Zuhr al-Islam
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: fayd-al-khatir
  name:
    ar: فيض الخاطر
    en: Fayd al-Khatir
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ila-waladi-li-ahmad-amin
  name:
    ar: إلى ولدي لأحمد أمين
    en: Ila Waladi li-Ahmad Amin
    translit: Ilá waladī li-Aḥmad Amīn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.IlaWaladi
  sources:
    - work: openiti
      at: 1373AhmadAmin.IlaWaladi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-akhlaq-li-ahmad-amin
  name:
    ar: كتاب الأخلاق لأحمد أمين
    en: Kitab al-Akhlaq li-Ahmad Amin
    translit: Kitāb al-Akhlāq li-Aḥmad Amīn
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.KitabAkhlaq
  sources:
    - work: openiti
      at: 1373AhmadAmin.KitabAkhlaq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahdi-wa-al-mahdawiyya
  name:
    ar: المهدي والمهدوية
    en: al-Mahdi wa-l-Mahdawiyya
    translit: al-Mahdī wa-al-Mahdawīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.MahdiWaMahdawiyyun
  sources:
    - work: openiti
      at: 1373AhmadAmin.MahdiWaMahdawiyyun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qamus-al-adat-wa-al-taqalid-wa-al-taabir-al-misriyya
  name:
    ar: قاموس العادات والتقاليد والتعابير المصرية
    en: Qamus al-Adat wa-l-Taqalid wa-l-Ta'abir al-Misriyya
    translit: Qāmūs al-ʻādāt wa-al-taqālīd wa-al-taʻābīr al-Miṣrīyah
  genres:
    - dictionaries
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.QamusCadatWaTaqalidWaTacabirMisriyya
  sources:
    - work: openiti
      at: 1373AhmadAmin.QamusCadatWaTaqalidWaTacabirMisriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-salaka-wa-al-futuwwa
  name:
    ar: الصعلكة والفتوة في الإسلام
    en: al-Sa'laka wa-l-Futuwwa fi al-Islam
    translit: al-Ṣaʻlakah wa-al-futūwah fī al-Islām
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.SaclawaWaFutuwwaFiIslam
  sources:
    - work: openiti
      at: 1373AhmadAmin.SaclawaWaFutuwwaFiIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yawm-al-islam
  name:
    ar: يوم الإسلام
    en: Yawm al-Islam
    translit: Yawm al-Islām
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.YawmIslam
  sources:
    - work: openiti
      at: 1373AhmadAmin.YawmIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zuama-al-islah
  name:
    ar: زعماء الإصلاح في العصر الحديث
    en: Zu'ama al-Islah fi al-Asr al-Hadith
    translit: Zuʻamāʼ al-iṣlāḥ fī al-ʻaṣr al-ḥadīth
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.ZucamaIslahFiCasrHadith
  sources:
    - work: openiti
      at: 1373AhmadAmin.ZucamaIslahFiCasrHadith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naqd-al-adabi-li-ahmad-amin
  name:
    ar: النقد الأدبي لأحمد أمين
    en: al-Naqd al-Adabi li-Ahmad Amin
    translit: al-Naqd al-adabī li-Aḥmad Amīn
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayati-li-ahmad-amin
  name:
    ar: حياتي لأحمد أمين
    en: Hayati li-Ahmad Amin
    translit: Ḥayātī li-Aḥmad Amīn
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1373AhmadAmin.Hayati
  sources:
    - work: openiti
      at: 1373AhmadAmin.Hayati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: harun-al-rashid-ahmad-amin
  name:
    ar: هارون الرشيد لأحمد أمين
    en: Harun al-Rashid li-Ahmad Amin
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1373AhmadAmin.HarunRashid
  sources:
    - work: openiti
      at: 1373AhmadAmin.HarunRashid
      for:
        - name
        - author
  review:
    status: model-labelled
