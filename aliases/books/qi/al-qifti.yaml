- id: ikhbar-al-ulama
  name:
    ar: إخبار العلماء بأخبار الحكماء
    en: Ikhbar al-Ulama bi-Akhbar al-Hukama
    translit: Ikhbār al-ʻulamāʼ bi-akhbār al-ḥukamāʼ
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - أخبار الحكماء
    popular-name:
      - تاريخ الحكماء
    english-gloss:
      - History of Learned Men
      - History of the Philosophers
  editions:
    - shamela: 26336
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0646IbnQifti.IkhbarCulama
  sources:
    - work: kahhala
      at: 7/263
      for:
        - name
        - author
    - work: zirikli
      at: القفطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inbah-al-ruwat
  name:
    ar: إنباه الرواة على أنباه النحاة
    en: Inbah al-Ruwat
    translit: Inbāh al-ruwāh ʻalá anbāh al-nuḥāh
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - إنباه الرواة
  editions:
    - shamela: 10525
      editor: محمد أبو الفضل إبراهيم
      publisher: دار الفكر العربي
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0646IbnQifti.InbahRuwat
  sources:
    - work: kashf
      at: 1/170
      for:
        - author
    - work: zirikli
      at: القفطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhammadun-min-al-shuara
  name:
    ar: المحمدون من الشعراء
    en: al-Muhammadun min al-Shu'ara
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - المحمدون من الشعراء وأشعارهم
  editions:
    - shamela: 13031
      editor: حسن معمري
      publisher: دار اليمامة
      year: 1390/1970
  ids:
    openiti: 0646IbnQifti.Muhammadun
  sources:
    - work: openiti
      at: 0646IbnQifti.Muhammadun
      for:
        - author
    - work: shamela
      at: "13031"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuhzat-al-khatir-wa-nuzhat-al-nazir
  name:
    ar: نهزة الخاطر ونزهة الناظر
    en: Nuhzat al-Khatir wa-Nuzhat al-Nazir
    translit: Nuhzat al-khāṭir wa-nuzhat al-nāẓir
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: idah
      at: 2/696
      for:
        - name
        - author
    - work: kahhala
      at: 7/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhalla-fi-istiab-wujuh-kalla
  name:
    ar: المحلى في استيعاب وجوه كلا
    en: al-Muhalla fi Isti'ab Wujuh Kalla
    translit: al-Muḥallá fī istīʻāb wujūh kallā
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1617
      for:
        - name
        - author
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islah-li-ma-waqaa-min-al-khalal-fi-kitab-al-sihah
  name:
    ar: الإصلاح لما وقع من الخلل في كتاب الصحاح
    en: al-Islah li-ma Waqa'a min al-Khalal fi Kitab al-Sihah
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 7/263
      for:
        - name
        - author
  review:
    status: model-labelled
