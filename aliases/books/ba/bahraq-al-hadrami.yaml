- id: fath-al-aqfal-bahraq
  name:
    ar: فتح الأقفال وحل الإشكال بشرح لامية الأفعال
    en: Fath al-Aqfal wa-Hall al-Ishkal
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح بحرق على لامية الأفعال
  editions:
    - shamela: 133416
      editor: مصطفى النحاس
      year: 1414/1993
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 0930IbnCumarBahraqHadrami.FathAqfal
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - author
  review:
    status: model-labelled

- id: al-husam-al-maslul
  name:
    ar: الحسام المسلول على منتقصي أصحاب الرسول
    en: al-Husam al-Maslul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 19542
      editor: حسنين محمد مخلوف
      publisher: مطبعة المدني
      year: 1386
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HusamMaslul
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - author
  review:
    status: model-labelled

- id: hadaiq-al-anwar-wa-matali-al-asrar
  name:
    ar: حدائق الأنوار ومطالع الأسرار في سيرة النبي المختار
    en: Hada'iq al-Anwar wa-Matali al-Asrar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9795
      editor: محمد غسان نصوح عزقول
      publisher: دار المنهاج
      place: جدة
      year: 1424/2003
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HadaiqAnwar
  sources:
    - work: openiti
      at: 0930IbnCumarBahraqHadrami.HadaiqAnwar
      for:
        - author
    - work: shamela
      at: "9795"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-alam
  name:
    ar: نشر العلم في شرح لامية العجم
    en: Nashr al-Alam fi Sharh Lamiyyat al-Ajam
    translit: Nashr al-ʻalam fī sharḥ Lāmīyat al-ʻAjam
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: kahhala
      at: 11/89
      for:
        - name
        - author
    - work: zirikli
      at: بحرق اليمني
      for:
        - name
        - author
    - work: fihrist
      at: work_2081
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ahbab-wa-turfat-al-ashab
  name:
    ar: تحفة الأحباب وطرفة الأصحاب
    en: Tuhfat al-Ahbab wa-Turfat al-Ashab
    translit: Tuḥfat al-aḥbāb wa-ṭurfat al-aṣḥāb
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - name
        - author
    - work: zirikli
      at: بحرق اليمني
      for:
        - name
        - author
    - work: tdv
      at: bahrak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin
  name:
    ar: العقد الثمين في إبطال القول بالتقبيح والتحسين
    en: al-Iqd al-Thamin fi Ibtal al-Qawl bi-l-Taqbih wa-l-Tahsin
    translit: al-ʻIqd al-thamīn fī ibṭāl al-qawl bi-al-taqbīḥ wa-al-taḥsīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
    - work: tdv
      at: bahrak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutat-al-asma
  name:
    ar: متعة الأسماع بأحكام السماع
    en: Mut'at al-Asma bi-Ahkam al-Sama
    translit: Mutʻat al-asmāʻ bi-aḥkām al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - name
        - author
    - work: idah
      at: 2/426
      for:
        - name
        - author
    - work: tdv
      at: bahrak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-quddus
  name:
    ar: مواهب القدوس في مناقب ابن العيدروس
    en: Mawahib al-Quddus fi Manaqib Ibn al-Aydarus
    translit: Mawāhib al-Quddūs fī manāqib Ibn al-ʻAydarūs
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/231
      for:
        - author
    - work: tdv
      at: bahrak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-al-nabawiyya
  name:
    ar: الأسرار النبوية في اختصار الأذكار النووية
    en: al-Asrar al-Nabawiyya fi Ikhtisar al-Adhkar al-Nawawiyya
    translit: al-Asrār al-nabawīyah fī ikhtiṣār al-Adhkār al-Nawawīyah
  genres:
    - piety
  prominence: 1
  relations:
    abridgement-of:
      - al-adhkar-al-nawawi
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - name
        - author
    - work: idah
      at: 1/76
      for:
        - author
      says:
        name: الأسرار النبوية في مختصر اذكار النووية
    - work: kahhala
      at: 11/89
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-durar-fi-al-iman-bi-al-qada-wa-al-qadar
  name:
    ar: عقد الدرر في الإيمان بالقضاء والقدر
    en: Iqd al-Durar fi al-Iman bi-l-Qada wa-l-Qadar
    translit: ʻIqd al-durar fī al-īmān bi-al-qaḍāʼ wa-al-qadar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - name
        - author
    - work: idah
      at: 2/108
      for:
        - name
        - author
    - work: kahhala
      at: 11/89
      for:
        - name
        - author
  review:
    status: model-labelled
