- id: al-talqin
  name:
    ar: التلقين في الفقه المالكي
    en: al-Talqin
    translit: al-Talqīn fī al-fiqh al-Mālikī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلقين
  editions:
    - shamela: 7262
      editor: أبو أويس محمد بو خبزة الحسني التطواني
      publisher: دار الكتب العلمية
      year: 1425/2004
      volumes: 2
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.TalqinFiFiqh
  sources:
    - work: kahhala
      at: 6/226
      for:
        - author
  review:
    status: model-labelled

- id: al-mauna
  name:
    ar: المعونة على مذهب عالم المدينة
    en: al-Ma'una
    translit: al-Maʻūnah ʻalá madhhab ʻālim al-Madīnah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعونة
  editions:
    - shamela: 9627
      editor: حميش عبد الحق
      publisher: المكتبة التجارية
      place: مكة المكرمة
      volumes: 3
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.Macuna
  sources:
    - work: kashf
      at: 2/1743
      for:
        - author
  review:
    status: model-labelled

- id: al-ishraf-abd-al-wahhab
  name:
    ar: الإشراف على نكت مسائل الخلاف
    en: al-Ishraf ala Nukat Masa'il al-Khilaf
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - الإشراف
  editions:
    - shamela: 14245
      editor: الحبيب بن طاهر
      publisher: دار ابن حزم
      year: 1420/1999
      volumes: 2
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.Ishraf
  sources:
    - work: openiti
      at: 0422QadiCabdWahhabThaclabi.Ishraf
      for:
        - author
    - work: shamela
      at: "14245"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-risala-abd-al-wahhab
  name:
    ar: شرح الرسالة
    en: Sharh al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18609
      editor: أبو الفضل الدمياطي أحمد بن علي
      publisher: دار ابن حزم
      year: 1428/2007
      volumes: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.SharhRisala
  sources:
    - work: openiti
      at: 0422QadiCabdWahhabThaclabi.SharhRisala
      for:
        - author
    - work: shamela
      at: "18609"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-masail-al-qadi-abd-al-wahhab
  name:
    ar: عيون المسائل
    en: Uyun al-Masa'il
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14467
      editor: علي محمد إبراهيم بورويبة
      publisher: دار ابن حزم
      place: بيروت
      year: 1430/2009
  ids:
    openiti: 0422QadiCabdWahhabThaclabi.CuyunMasail
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: kahhala
      at: 6/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nusra-li-madhhab-imam-dar-al-hijra
  name:
    ar: النصرة لمذهب إمام دار الهجرة
    en: al-Nusra li-Madhhab Imam Dar al-Hijra
    translit: al-Nuṣrah li-madhhab imām Dār al-Hijrah
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: tdv
      at: kadi-abdulvehhab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mudawwana-li-al-qadi-abd-al-wahhab
  name:
    ar: شرح المدونة للقاضي عبد الوهاب
    en: Sharh al-Mudawwana li-l-Qadi Abd al-Wahhab
    translit: Sharḥ al-Mudawwanah lil-Qāḍī ʻAbd al-Wahhāb
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mudawwana
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: kahhala
      at: 6/226
      for:
        - name
        - author
    - work: tdv
      at: kadi-abdulvehhab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adilla-fi-masail-al-khilaf
  name:
    ar: الأدلة في مسائل الخلاف
    en: al-Adilla fi Masa'il al-Khilaf
    translit: al-Adillah fī masāʼil al-khilāf
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: kahhala
      at: 6/226
      for:
        - name
        - author
  review:
    status: model-labelled
