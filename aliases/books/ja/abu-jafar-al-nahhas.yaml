- id: irab-al-quran-al-nahhas
  name:
    ar: إعراب القرآن
    en: I'rab al-Qur'an
    translit: Iʻrāb al-Qurʼān
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 23587
      editor: عبد المنعم خليل إبراهيم
      publisher: دار الكتب العلمية
      year: 1421
  ids:
    openiti: 0338AbuJacfarNahhas.IcrabQuran
  sources:
    - work: zirikli
      at: النحاس
      for:
        - name
        - author
    - work: openiti
      at: 0338AbuJacfarNahhas.IcrabQuran
      for:
        - author
    - work: shamela
      at: "23587"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-al-nahhas
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 940
      editor: محمد علي الصابوني
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1409
  ids:
    openiti: 0338AbuJacfarNahhas.MacaniQuran
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kahhala
      at: 2/82
      for:
        - name
        - author
    - work: zirikli
      at: النحاس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-al-nahhas
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
    translit: al-Nāsikh wa-al-mansūkh
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 13073
      editor: محمد عبد السلام محمد
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1408
  ids:
    openiti: 0338AbuJacfarNahhas.NasikhWaMansukh
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - author
      says:
        name: ناسخ القرآن ومنسوخه
    - work: kahhala
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qat-wa-al-itinaf
  name:
    ar: القطع والائتناف
    en: al-Qat wa-l-I'tinaf
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 20966
      editor: عبد الرحمن بن إبراهيم المطرودي
      publisher: دار عالم الكتب للطباعة والنشر
      year: 1413/1992
  ids:
    openiti: 0338AbuJacfarNahhas.QatcWaItinaf
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-kuttab
  name:
    ar: عمدة الكتاب
    en: Umdat al-Kuttab
  genres:
    - literature
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - صناعة الكتاب
  editions:
    - shamela: 26803
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      year: 1425/2004
  ids:
    openiti: 0338AbuJacfarNahhas.CumdatKuttab
  sources:
    - work: kashf
      at: 2/1433
      for:
        - author
    - work: hadiyya
      at: 1/61
      for:
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-al-nahw-li-al-nahhas
  name:
    ar: الكافي في النحو للنحاس
    en: al-Kafi fi al-Nahw li-l-Nahhas
    translit: al-Kāfī fī al-naḥw lil-Naḥḥās
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1379
      for:
        - name
        - author
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kahhala
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muallaqat-li-al-nahhas
  name:
    ar: شرح المعلقات للنحاس
    en: Sharh al-Mu'allaqat li-l-Nahhas
    translit: Sharḥ al-Muʻallaqāt lil-Naḥḥās
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - شرح القصائد التسع المشهورات
  relations:
    commentary-on:
      - al-muallaqat
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kahhala
      at: 8/234
      for:
        - name
        - author
    - work: zirikli
      at: النحاس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-abyat-sibawayh-li-al-nahhas
  name:
    ar: تفسير أبيات سيبويه للنحاس
    en: Tafsir Abyat Sibawayh li-l-Nahhas
    translit: Tafsīr abyāt Sībawayh lil-Naḥḥās
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: النحاس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-ikhtilaf-al-basriyyin-wa-al-kufiyyin
  name:
    ar: المقنع في اختلاف البصريين والكوفيين
    en: al-Muqni fi Ikhtilaf al-Basriyyin wa-l-Kufiyyin
    translit: al-Muqniʻ fī ikhtilāf al-Baṣrīyīn wa-al-Kūfīyīn
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1809
      for:
        - author
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuffaha-fi-al-nahw
  name:
    ar: التفاحة في النحو
    en: al-Tuffaha fi al-Nahw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kashf
      at: 1/426
      for:
        - name
        - author
  review:
    status: model-labelled
