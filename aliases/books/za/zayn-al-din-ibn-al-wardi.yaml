- id: tarikh-ibn-al-wardi
  name:
    ar: تاريخ ابن الوردي
    en: Tarikh Ibn al-Wardi
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - تتمة المختصر في أخبار البشر
  editions:
    - shamela: 6624
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 2
  relations:
    continuation-of:
      - al-mukhtasar-fi-akhbar-al-bashar
  ids:
    openiti: 0749ZaynDinIbnWardi.Tarikh
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - author
  review:
    status: model-labelled

- id: al-bahja-al-wardiyya
  name:
    ar: البهجة الوردية
    en: al-Bahja al-Wardiyya
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - بهجة الحاوي
      - منظومة البهجة الوردية
  editions:
    - shamela: 632
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  sources:
    - work: kahhala
      at: 8/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamiyyat-ibn-al-wardi
  name:
    ar: لامية ابن الوردي
    en: Lamiyyat Ibn al-Wardi
    translit: Lāmīyat Ibn al-Wardī
  genres:
    - poetry
    - piety
  prominence: 3
  aliases:
    popular-name:
      - نصيحة الإخوان ومرشدة الخلان
  sources:
    - work: idah
      at: 2/652
      for:
        - author
    - work: hadiyya
      at: 1/790
      for:
        - author
    - work: fihrist
      at: work_10402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-khasasa
  name:
    ar: تحرير الخصاصة في تيسير الخلاصة
    en: Tahrir al-Khasasa
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - شرح ألفية ابن مالك لابن الوردي
  editions:
    - shamela: 17715
      editor: عبد الله بن علي الشلال
      publisher: مكتبة الرشد
      place: الرياض
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0749ZaynDinIbnWardi.SharhAlfiyyatIbnMalik
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-wardiyya
  name:
    ar: التحفة الوردية
    en: al-Tuhfa al-Wardiyya
    translit: al-Tuḥfah al-Wardīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/376
      for:
        - name
        - author
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: fihrist
      at: work_1693
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasail-al-muhadhdhaba
  name:
    ar: الوسائل المهذبة في المسائل الملقبة
    en: al-Wasa'il al-Muhadhdhaba fi al-Masa'il al-Mulaqqaba
    translit: al-Wasāʼil al-muhadhdhabah fī al-masāʼil al-mulaqqabah
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 1/902
      for:
        - author
    - work: hadiyya
      at: 1/789
      for:
        - author
    - work: tdv
      at: ibnul-verdi-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-zayn-al-din-ibn-al-wardi
  name:
    ar: ديوان زين الدين ابن الوردي
    en: Diwan Zayn al-Din ibn al-Wardi
    translit: Dīwān Zayn al-Dīn ibn al-Wardī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - author
    - work: kahhala
      at: 8/3
      for:
        - author
    - work: tdv
      at: ibnul-verdi-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mantiq-al-tayr-li-zayn-al-din-ibn-al-wardi
  name:
    ar: منطق الطير لزين الدين ابن الوردي
    en: Mantiq al-Tayr li-Zayn al-Din ibn al-Wardi
    translit: Manṭiq al-ṭayr li-Zayn al-Dīn ibn al-Wardī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tuhfa-al-wardiyya-li-zayn-al-din-ibn-al-wardi
  name:
    ar: شرح التحفة الوردية لزين الدين ابن الوردي
    en: Sharh al-Tuhfa al-Wardiyya li-Zayn al-Din ibn al-Wardi
    translit: Sharḥ al-Tuḥfah al-Wardīyah li-Zayn al-Dīn ibn al-Wardī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-tuhfa-al-wardiyya
  sources:
    - work: tdv
      at: ibnul-verdi-zeynuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_1694
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-gharib
  name:
    ar: تذكرة الغريب
    en: Tadhkirat al-Gharib
    translit: Tadhkirat al-gharīb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/390
      for:
        - name
        - author
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-ilm-al-irab-li-zayn-al-din-ibn-al-wardi
  name:
    ar: اللباب في علم الإعراب لزين الدين ابن الوردي
    en: al-Lubab fi Ilm al-I'rab li-Zayn al-Din ibn al-Wardi
    translit: al-Lubāb fī ʻilm al-iʻrāb li-Zayn al-Dīn ibn al-Wardī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1543
      for:
        - name
        - author
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
  review:
    status: model-labelled
