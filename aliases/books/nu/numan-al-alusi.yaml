- id: jala-al-aynayn
  name:
    ar: جلاء العينين في محاكمة الأحمدين
    en: Jala al-Aynayn
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - جلاء العينين
  editions:
    - shamela: 9943
      publisher: مطبعة المدني
      year: 1401/1981
  ids:
    openiti: 1317KhayrDinAlusi.JalaCaynayn
  sources:
    - work: idah
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 2/496
      for:
        - author
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: zirikli
      at: ابن الألوسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-bayyinat-fi-adam-sama-al-amwat
  name:
    ar: الآيات البينات في عدم سماع الأموات
    en: al-Ayat al-Bayyinat fi Adam Sama al-Amwat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6457
      editor: محمد ناصر الدين الألباني
      year: 1399
    - shamela: 247
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1317KhayrDinAlusi.AyatBayyinat
  sources:
    - work: idah
      at: 1/6
      for:
        - name
        - author
    - work: hadiyya
      at: 2/496
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawab-al-fasih
  name:
    ar: الجواب الفسيح لما لفقه عبد المسيح
    en: al-Jawab al-Fasih li-ma Laffaqahu Abd al-Masih
    translit: al-Jawāb al-fasīḥ li-mā laffaqahu ʻAbd al-Masīḥ
  genres:
    - sects
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/496
      for:
        - name
        - author
    - work: idah
      at: 1/372
      for:
        - name
        - author
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: zirikli
      at: ابن الألوسي
      for:
        - name
        - author
    - work: tdv
      at: alusi-numan-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salis-al-ghaniyat
  name:
    ar: سلس الغانيات في ذوات الطرفين من الكلمات
    en: Salis al-Ghaniyat fi Dhawat al-Tarafayn min al-Kalimat
    translit: Salis al-ghāniyāt fī dhawāt al-ṭarafayn min al-kalimāt
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/496
      for:
        - name
        - author
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: tdv
      at: alusi-numan-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shaqaiq-al-numan
  name:
    ar: شقائق النعمان
    en: Shaqa'iq al-Nu'man
    translit: Shaqāʼiq al-nuʻmān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/496
      for:
        - name
        - author
    - work: idah
      at: 2/53
      for:
        - name
        - author
    - work: zirikli
      at: ابن الألوسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghaliyat-al-mawaiz-wa-misbah-al-muttaiz-wa-qabas-al-waiz
  name:
    ar: غالية المواعظ ومصباح المتعظ وقبس الواعظ
    en: Ghaliyat al-Mawa'iz wa-Misbah al-Mutta'iz wa-Qabas al-Wa'iz
    translit: Ghāliyat al-mawāʻiẓ wa-miṣbāḥ al-muttaʻiẓ wa-qabas al-wāʻiẓ
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: tdv
      at: alusi-numan-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-aqliyya
  name:
    ar: الأجوبة العقلية لأشرفية الشريعة المحمدية
    en: al-Ajwiba al-Aqliyya li-Ashrafiyyat al-Shari'a al-Muhammadiyya
    translit: al-Ajwibah al-ʻaqlīyah li-ashrafīyat al-sharīʻah al-Muḥammadīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 13/107
      for:
        - name
        - author
    - work: tdv
      at: alusi-numan-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled
