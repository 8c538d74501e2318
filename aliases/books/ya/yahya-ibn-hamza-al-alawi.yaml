- id: al-tiraz-al-alawi
  name:
    ar: الطراز لأسرار البلاغة وعلوم حقائق الإعجاز
    en: al-Tiraz
    translit: al-Ṭirāz li-asrār al-balāghah wa-ʻulūm ḥaqāʼiq al-iʻjāz
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - الطراز
  editions:
    - shamela: 23788
      publisher: المكتبة العصرية
      place: بيروت
      year: 1423
      volumes: 3
  ids:
    openiti: 0745MuayyadYahyaIbnHamzaCalawi.TirazLiAsrar
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - author
    - work: kahhala
      at: 13/195
      for:
        - author
  review:
    status: model-labelled

- id: atwaq-al-hamama
  name:
    ar: أطواق الحمامة في حمل الصحابة على السلامة
    en: Atwaq al-Hamama
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12791
      editor: مصطفى البغدادي
  ids:
    openiti: 0745MuayyadYahyaIbnHamzaCalawi.AtwaqHamama
  sources:
    - work: shamela
      at: "12791"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-ala-ulama-al-amsar
  name:
    ar: الانتصار على علماء الأمصار
    en: al-Intisar ala Ulama al-Amsar
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-umda-li-yahya-ibn-hamza-al-alawi
  name:
    ar: العمدة ليحيى بن حمزة العلوي
    en: al-Umda li-Yahya ibn Hamza al-Alawi
    translit: al-ʻUmdah li-Yaḥyá ibn Ḥamzah al-ʻAlawī
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - name
        - author
    - work: idah
      at: 2/123
      for:
        - name
        - author
    - work: kahhala
      at: 13/195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-adillat-al-ikfar-wa-al-tafsiq
  name:
    ar: التحقيق في أدلة الإكفار والتفسيق
    en: al-Tahqiq fi Adillat al-Ikfar wa-l-Tafsiq
    translit: al-Taḥqīq fī adillat al-ikfār wa-al-tafsīq
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - author
    - work: idah
      at: 1/266
      for:
        - author
      says:
        name: التحقيق في الاكفار والتفسيق
    - work: tdv
      at: mueyyed-billah-yahya-b-hamza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-laali
  name:
    ar: عقد اللآلي في الرد على أبي حامد الغزالي
    en: Iqd al-La'ali fi al-Radd ala Abi Hamid al-Ghazali
    translit: ʻIqd al-laʼālī fī al-radd ʻalá Abī Ḥāmid al-Ghazālī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - name
        - author
    - work: idah
      at: 2/110
      for:
        - name
        - author
    - work: tdv
      at: mueyyed-billah-yahya-b-hamza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-mudia-li-yahya-ibn-hamza-al-alawi
  name:
    ar: الأنوار المضيئة ليحيى بن حمزة العلوي
    en: al-Anwar al-Mudi'a li-Yahya ibn Hamza al-Alawi
    translit: al-Anwār al-muḍīʼah li-Yaḥyá ibn Ḥamzah al-ʻAlawī
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: tdv
      at: mueyyed-billah-yahya-b-hamza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-al-wadi
  name:
    ar: الديباج الوضي في الكشف عن أسرار كلام الوصي
    en: al-Dibaj al-Wadi fi al-Kashf an Asrar Kalam al-Wasi
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - nahj-al-balagha
  sources:
    - work: kahhala
      at: 13/195
      for:
        - author
      says:
        name: الديباج المضي في شرح نهج البلاغة للرضي
    - work: hadiyya
      at: 2/526
      for:
        - author
      says:
        name: الديباج العرضي في شرح نهج البلاغة للرضي
    - work: idah
      at: 1/482
      for:
        - author
      says:
        name: الديباج المضي في شرح نهج البلاغة للرضي
  review:
    status: model-labelled

- id: mishkat-al-anwar-fi-al-radd-ala-al-batiniyya-al-ashrar
  name:
    ar: مشكاة الأنوار في الرد على الباطنية الأشرار
    en: Mishkat al-Anwar fi al-Radd ala al-Batiniyya al-Ashrar
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 13/195
      for:
        - name
        - author
    - work: idah
      at: 2/488
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhassal-fi-kashf-asrar-al-mufassal
  name:
    ar: المحصل في كشف أسرار المفصل
    en: al-Muhassal fi Kashf Asrar al-Mufassal
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - author
      says:
        name: المحصل في شرح اسرار المفصل
    - work: idah
      at: 2/443
      for:
        - author
      says:
        name: المحصل فى شرح المفصل
  review:
    status: model-labelled
