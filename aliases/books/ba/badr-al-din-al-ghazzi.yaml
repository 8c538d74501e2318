- id: adab-al-ishra
  name:
    ar: آداب العشرة وذكر الصحبة والأخوة
    en: Adab al-Ishra
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8186
      editor: عمر موسى باشا
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1388/1968
  ids:
    openiti: 0984BadrDinGhazzi.AdabCishra
  sources:
    - work: openiti
      at: 0984BadrDinGhazzi.AdabCishra
      for:
        - author
    - work: shamela
      at: "8186"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-muakala
  name:
    ar: آداب المؤاكلة
    en: Adab al-Mu'akala
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 466
      editor: عمر موسى باشا
      publisher: دار ابن كثير
      place: دمشق
      year: 1407/1987
  ids:
    openiti: 0984BadrDinGhazzi.AdabMuwakala
  sources:
    - work: openiti
      at: 0984BadrDinGhazzi.AdabMuwakala
      for:
        - author
    - work: shamela
      at: "466"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-wafiyya
  name:
    ar: البهجة الوفية بحجة الخلاصة الألفية
    en: al-Bahja al-Wafiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 102
      editor: حمزة مصطفى حسن أبو توهة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1438/2017
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: shamela
      at: "102"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marah-fi-al-muzah
  name:
    ar: المراح في المزاح
    en: al-Marah fi al-Muzah
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 4126
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      place: بيروت
  ids:
    openiti: 0984BadrDinGhazzi.MurahFiMuzah
  sources:
    - work: kashf
      at: 2/1651
      for:
        - name
        - author
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matali-al-badriyya
  name:
    ar: المطالع البدرية في المنازل الرومية
    en: al-Matali al-Badriyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37060
      editor: المهدي عيد الرواضية
      publisher: دار السويدي
      place: أبو ظبي
      year: 2004 CE
      volumes: 1
  ids:
    openiti: 0984BadrDinGhazzi.MatalicBadriya
  sources:
    - work: idah
      at: 2/497
      for:
        - author
    - work: hadiyya
      at: 2/254
      for:
        - author
  review:
    status: model-labelled

- id: al-taysir-fi-al-tafsir-li-badr-al-din-al-ghazzi
  name:
    ar: التيسير في التفسير لبدر الدين الغزي
    en: al-Taysir fi al-Tafsir li-Badr al-Din al-Ghazzi
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: idah
      at: 1/343
      for:
        - name
        - author
    - work: kahhala
      at: 11/270
      for:
        - name
        - author
    - work: tdv
      at: gazzi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-thamin-fi-al-munaqasha-bayna-abi-hayyan-wa-al-samin
  name:
    ar: الدر الثمين في المناقشة بين أبي حيان والسمين
    en: al-Durr al-Thamin fi al-Munaqasha bayna Abi Hayyan wa-l-Samin
    translit: al-Durr al-thamīn fī al-munāqashah bayna Abī Ḥayyān wa-al-Samīn
  genres:
    - tafsir
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/730
      for:
        - name
        - author
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: tdv
      at: gazzi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takhsis-fi-sharh-shawahid-al-talkhis
  name:
    ar: التخصيص في شرح شواهد التلخيص
    en: al-Takhsis fi Sharh Shawahid al-Talkhis
    translit: al-Takhṣīṣ fī sharḥ shawāhid al-Talkhīṣ
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: kahhala
      at: 11/270
      for:
        - name
        - author
    - work: tdv
      at: gazzi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-fi-adab-al-mufid-wa-al-mustafid
  name:
    ar: الدر النضيد في أدب المفيد والمستفيد
    en: al-Durr al-Nadid fi Adab al-Mufid wa-l-Mustafid
    translit: al-Durr al-naḍīd fī adab al-mufīd wa-al-mustafīd
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: tdv
      at: gazzi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-dhakhair
  name:
    ar: جواهر الذخائر في الكبائر والصغائر
    en: Jawahir al-Dhakha'ir fi al-Kaba'ir wa-l-Sagha'ir
    translit: Jawāhir al-dhakhāʼir fī al-kabāʼir wa-al-ṣaghāʼir
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: tdv
      at: gazzi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-al-nahid-fi-istibahat-al-wat-li-l-haid
  name:
    ar: البرهان الناهض في استباحة الوطء للحائض
    en: al-Burhan al-Nahid fi Istibahat al-Wat li-l-Ha'id
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: kashf
      at: 1/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-jami-sharh-al-durar-al-lawami
  name:
    ar: العقد الجامع شرح الدرر اللوامع
    en: al-Iqd al-Jami Sharh al-Durar al-Lawami
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
  review:
    status: model-labelled
