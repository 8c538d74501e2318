- id: akhbar-abi-tammam
  name:
    ar: أخبار أبي تمام
    en: Akhbar Abi Tammam
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Life and Times of Abu Tammam
  editions:
    - shamela: 515
  ids:
    openiti: 0335Suli.AkhbarAbiTammam
  sources:
    - work: hadiyya
      at: 2/38
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "168"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-kuttab-al-suli
  name:
    ar: أدب الكتاب
    en: Adab al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1601
      publisher: المطبعة السلفية
  ids:
    openiti: 0335Suli.AdabKuttab
  sources:
    - work: ibn-al-nadim
      at: "168"
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر الصولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-radi-bi-llah-wa-al-muttaqi-li-llah
  name:
    ar: أخبار الراضي بالله والمتقي لله
    en: Akhbar al-Radi bi-Llah wa-l-Muttaqi li-Llah
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - أخبار الراضي والمتقي
  editions:
    - shamela: 8184
      editor: ج هيورث دن
      publisher: مطبعة الصاوي
      year: 1935 CE
  ids:
    openiti: 0335Suli.AkhbarRadi
  sources:
    - work: openiti
      at: 0335Suli.AkhbarRadi
      for:
        - author
    - work: shamela
      at: "8184"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashar-awlad-al-khulafa-wa-akhbaruhum
  name:
    ar: أشعار أولاد الخلفاء وأخبارهم
    en: Ash'ar Awlad al-Khulafa wa-Akhbaruhum
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 7822
      publisher: مطبعة الصاوي
  ids:
    openiti: 0335Suli.AshcarAwladKhulafa
  sources:
    - work: openiti
      at: 0335Suli.AshcarAwladKhulafa
      for:
        - author
  review:
    status: model-labelled

- id: al-awraq-qism-akhbar-al-shuara
  name:
    ar: الأوراق قسم أخبار الشعراء
    en: al-Awraq Qism Akhbar al-Shu'ara
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - الأوراق
    popular-name:
      - أخبار الشعراء المحدثين
  editions:
    - shamela: 10532
      publisher: شركة أمل
      place: القاهرة
      year: 1425
      volumes: 3
  ids:
    openiti: 0335Suli.AkhbarShucara
  sources:
    - work: kashf
      at: 2/1400
      for:
        - author
    - work: zirikli
      at: أبو بكر الصولي
      for:
        - author
  review:
    status: model-labelled

- id: juz-min-ahadith-abi-bakr-al-suli
  name:
    ar: جزء من أحاديث أبي بكر الصولي
    en: Juz min Ahadith Abi Bakr al-Suli
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9395
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0335Suli.JuzMinAhadith
  sources:
    - work: openiti
      at: 0335Suli.JuzMinAhadith
      for:
        - author
    - work: shamela
      at: "9395"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-shatranj-li-abi-bakr-al-suli
  name:
    ar: كتاب الشطرنج لأبي بكر الصولي
    en: Kitab al-Shatranj li-Abi Bakr al-Suli
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/38
      for:
        - name
        - author
    - work: kahhala
      at: 12/105
      for:
        - name
        - author
    - work: tdv
      at: suli-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamil-fi-ilm-al-quran
  name:
    ar: الشامل في علم القرآن
    en: al-Shamil fi Ilm al-Qur'an
    translit: al-Shāmil fī ʻilm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/38
      for:
        - name
        - author
    - work: idah
      at: 2/39
      for:
        - name
        - author
    - work: kahhala
      at: 12/105
      for:
        - name
        - author
  review:
    status: model-labelled
