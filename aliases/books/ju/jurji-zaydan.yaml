- id: tarikh-al-tamaddun-al-islami
  name:
    ar: تاريخ التمدن الإسلامي
    en: Tarikh al-Tamaddun al-Islami
    translit: Tārīkh al-tamaddun al-Islāmī
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Umayyads and Abbasids
    english-gloss:
      - History of Islamic Civilization
  translations:
    - language: tr
      title: İslâm Medeniyeti Tarihi
  ids:
    openiti: 1331JurjiZaydan.TarikhTamaddunIslami
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-adab-al-lugha-al-arabiyya
  name:
    ar: تاريخ آداب اللغة العربية
    en: Tarikh Adab al-Lugha al-Arabiyya
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilm-al-firasa-al-hadith
  name:
    ar: علم الفراسة الحديث
    en: Ilm al-Firasa al-Hadith
    translit: ʻIlm al-firāsah al-ḥadīth
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.CilmFirasaHadith
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
    - work: openiti
      at: 1331JurjiZaydan.CilmFirasaHadith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amin-wa-al-mamun
  name:
    ar: الأمين والمأمون
    en: al-Amin wa-l-Ma'mun
    translit: al-Amīn wa-al-Maʼmūn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.AminWaMamun
  sources:
    - work: openiti
      at: 1331JurjiZaydan.AminWaMamun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asir-al-mutamahdi
  name:
    ar: أسير المتمهدي
    en: Asir al-Mutamahdi
    translit: Asīr al-Mutamahdī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.AsirMutamahdi
  sources:
    - work: openiti
      at: 1331JurjiZaydan.AsirMutamahdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abbasa-ukht-al-rashid
  name:
    ar: العباسة أخت الرشيد
    en: al-Abbasa Ukht al-Rashid
    translit: al-ʻAbbāsah ukht al-Rashīd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.CabbasaUkhtRashid
  sources:
    - work: openiti
      at: 1331JurjiZaydan.CabbasaUkhtRashid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adhra-quraysh
  name:
    ar: عذراء قريش
    en: Adhra Quraysh
    translit: ʻAdhrāʼ Quraysh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.CadhraQuraysh
  sources:
    - work: openiti
      at: 1331JurjiZaydan.CadhraQuraysh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arus-farghana
  name:
    ar: عروس فرغانة
    en: Arus Farghana
    translit: ʻArūs Farghānah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.CarusFarghana
  sources:
    - work: openiti
      at: 1331JurjiZaydan.CarusFarghana
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatat-ghassan
  name:
    ar: فتاة غسان
    en: Fatat Ghassan
    translit: Fatāt Ghassān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.FatatGhassan
  sources:
    - work: openiti
      at: 1331JurjiZaydan.FatatGhassan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatat-al-qayrawan
  name:
    ar: فتاة القيروان
    en: Fatat al-Qayrawan
    translit: Fatāt al-Qayrawān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.FatatQayruwan
  sources:
    - work: openiti
      at: 1331JurjiZaydan.FatatQayruwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghadat-karbala
  name:
    ar: غادة كربلاء
    en: Ghadat Karbala
    translit: Ghādat Karbalāʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.GhadatKarbala
  sources:
    - work: openiti
      at: 1331JurjiZaydan.GhadatKarbala
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inqilab-al-uthmani
  name:
    ar: الانقلاب العثماني
    en: al-Inqilab al-Uthmani
    translit: al-Inqilāb al-ʻUthmānī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.InqilabCuthmani
  sources:
    - work: openiti
      at: 1331JurjiZaydan.InqilabCuthmani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istibdad-al-mamalik
  name:
    ar: استبداد المماليك
    en: Istibdad al-Mamalik
    translit: Istibdād al-Mamālīk
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.IstibdadMamalik
  sources:
    - work: openiti
      at: 1331JurjiZaydan.IstibdadMamalik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jihad-al-muhibbin
  name:
    ar: جهاد المحبين
    en: Jihad al-Muhibbin
    translit: Jihād al-muḥibbīn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.JihadMuhibbin
  sources:
    - work: openiti
      at: 1331JurjiZaydan.JihadMuhibbin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mamluk-al-sharid
  name:
    ar: المملوك الشارد
    en: al-Mamluk al-Sharid
    translit: al-Mamlūk al-shārid
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.MamlukSharid
  sources:
    - work: openiti
      at: 1331JurjiZaydan.MamlukSharid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misr-al-uthmaniyya
  name:
    ar: مصر العثمانية
    en: Misr al-Uthmaniyya
    translit: Miṣr al-ʻUthmānīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.MisrCuthmaniyya
  sources:
    - work: openiti
      at: 1331JurjiZaydan.MisrCuthmaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharl-wa-abd-al-rahman
  name:
    ar: شارل وعبد الرحمن
    en: Sharl wa-Abd al-Rahman
    translit: Shārl wa-ʻAbd al-Raḥmān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.SharlWaCabdRahman
  sources:
    - work: openiti
      at: 1331JurjiZaydan.SharlWaCabdRahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarajim-mashahir-al-sharq
  name:
    ar: تراجم مشاهير الشرق في القرن التاسع عشر
    en: Tarajim Mashahir al-Sharq fi al-Qarn al-Tasi Ashar
    translit: Tarājim mashāhīr al-Sharq fī al-qarn al-tāsiʻ ʻashar
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.TarajimMashahir
  sources:
    - work: openiti
      at: 1331JurjiZaydan.TarajimMashahir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-masuniyya-al-amm
  name:
    ar: تاريخ الماسونية العام
    en: Tarikh al-Masuniyya al-Amm
    translit: Tārīkh al-Māsūnīyah al-ʻāmm
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.TarikhMasuniyya
  sources:
    - work: openiti
      at: 1331JurjiZaydan.TarikhMasuniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-andalus-li-jurji-zaydan
  name:
    ar: فتح الأندلس لجرجي زيدان
    en: Fath al-Andalus li-Jurji Zaydan
    translit: Fatḥ al-Andalus li-Jurjī Zaydān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331JurjiZaydan.FathAndalus
  sources:
    - work: openiti
      at: 1331JurjiZaydan.FathAndalus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-falsafa-al-lughawiyya-wa-l-alfaz-al-arabiyya
  name:
    ar: الفلسفة اللغوية والألفاظ العربية
    en: al-Falsafa al-Lughawiyya wa-l-Alfaz al-Arabiyya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abu-muslim-al-khurasani-jurji-zaydan
  name:
    ar: أبو مسلم الخراساني لجرجي زيدان
    en: Abu Muslim al-Khurasani li-Jurji Zaydan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.AbuMuslimKhurasani
  sources:
    - work: openiti
      at: 1331JurjiZaydan.AbuMuslimKhurasani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahmad-ibn-tulun-jurji-zaydan
  name:
    ar: أحمد بن طولون لجرجي زيدان
    en: Ahmad ibn Tulun li-Jurji Zaydan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.AhmadIbnTulun
  sources:
    - work: openiti
      at: 1331JurjiZaydan.AhmadIbnTulun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: armanusa-al-misriyya
  name:
    ar: أرمانوسة المصرية
    en: Armanusa al-Misriyya
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.ArmanusaMisriyya
  sources:
    - work: openiti
      at: 1331JurjiZaydan.ArmanusaMisriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hajjaj-ibn-yusuf-jurji-zaydan
  name:
    ar: الحجاج بن يوسف لجرجي زيدان
    en: al-Hajjaj ibn Yusuf li-Jurji Zaydan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.HajjajIbnYusuf
  sources:
    - work: openiti
      at: 1331JurjiZaydan.HajjajIbnYusuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-tarikh-al-yunan-wa-l-ruman
  name:
    ar: خلاصة تاريخ اليونان والرومان
    en: Khulasat Tarikh al-Yunan wa-l-Ruman
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.KhulasatTarikhYunanWaRuman
  sources:
    - work: openiti
      at: 1331JurjiZaydan.KhulasatTarikhYunanWaRuman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shajarat-al-durr-jurji-zaydan
  name:
    ar: شجرة الدر لجرجي زيدان
    en: Shajarat al-Durr li-Jurji Zaydan
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.ShajaratDurr
  sources:
    - work: openiti
      at: 1331JurjiZaydan.ShajaratDurr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-misr-al-hadith-jurji-zaydan
  name:
    ar: تاريخ مصر الحديث لجرجي زيدان
    en: Tarikh Misr al-Hadith li-Jurji Zaydan
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1331JurjiZaydan.TarikhMisrHadith
  sources:
    - work: openiti
      at: 1331JurjiZaydan.TarikhMisrHadith
      for:
        - name
        - author
  review:
    status: model-labelled
