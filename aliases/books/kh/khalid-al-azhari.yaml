- id: al-tasrih-bi-madmun-al-tawdih
  name:
    ar: التصريح بمضمون التوضيح
    en: al-Tasrih bi-Madmun al-Tawdih
    translit: al-Taṣrīḥ bi-maḍmūn al-Tawḍīḥ
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح التصريح
    popular-name:
      - شرح التصريح على التوضيح
  editions:
    - shamela: 9985
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 2
  relations:
    commentary-on:
      - awdah-al-masalik
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhTasrih
  sources:
    - work: idah
      at: 1/293
      for:
        - name
        - author
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
    - work: fihrist
      at: work_7758
      for:
        - author
  review:
    status: model-labelled

- id: musil-al-tullab
  name:
    ar: موصل الطلاب إلى قواعد الإعراب
    en: Musil al-Tullab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - موصل الطلاب
  editions:
    - shamela: 6973
      editor: عبد الكريم مجاهد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1415
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.MuwassilTullab
  sources:
    - work: kashf
      at: 1/124
      for:
        - author
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-azhariyya
  name:
    ar: شرح الأزهرية
    en: Sharh al-Azhariyya
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - شرح المقدمة الأزهرية في علم العربية
  editions:
    - shamela: 96610
      publisher: مطبعة بولاق
      place: بولاق
  relations:
    commentary-on:
      - al-muqaddima-al-azhariyya
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhAzhariyya
  sources:
    - work: fihrist
      at: work_11468
      for:
        - author
    - work: openiti
      at: 0905IbnCabdAllahWaqqadAzhari.SharhAzhariyya
      for:
        - author
    - work: shamela
      at: "96610"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-azhariyya
  name:
    ar: المقدمة الأزهرية في علم العربية
    en: al-Muqaddima al-Azhariyya fi Ilm al-Arabiyya
    translit: al-Muqaddimah al-Azharīyah fī ʻilm al-ʻArabīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1798
      for:
        - name
        - author
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 4/96
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
    - work: tdv
      at: ezheri-halid-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-ajurrumiyya-li-khalid-al-azhari
  name:
    ar: شرح الآجرومية لخالد الأزهري
    en: Sharh al-Ajurrumiyya li-Khalid al-Azhari
    translit: Sharḥ al-Ājurrūmīyah li-Khālid al-Azharī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
    - work: tdv
      at: ezheri-halid-b-abdullah
      for:
        - name
        - author
    - work: fihrist
      at: work_21221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamrin-al-tullab
  name:
    ar: تمرين الطلاب في صناعة الإعراب
    en: Tamrin al-Tullab fi Sina'at al-I'rab
    translit: Tamrīn al-ṭullāb fī ṣināʻat al-iʻrāb
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 4/96
      for:
        - name
        - author
    - work: tdv
      at: ezheri-halid-b-abdullah
      for:
        - name
        - author
    - work: fihrist
      at: work_7678
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alghaz-al-nahwiyya-li-khalid-al-azhari
  name:
    ar: الألغاز النحوية لخالد الأزهري
    en: al-Alghaz al-Nahwiyya li-Khalid al-Azhari
    translit: al-Alghāz al-naḥwīyah li-Khālid al-Azharī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 4/96
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawashi-al-azhariyya-fi-hall-alfaz-al-muqaddima-al-jazariyya
  name:
    ar: الحواشي الأزهرية في حل ألفاظ المقدمة الجزرية
    en: al-Hawashi al-Azhariyya fi Hall Alfaz al-Muqaddima al-Jazariyya
    translit: al-Ḥawāshī al-Azharīyah fī ḥall alfāẓ al-Muqaddimah al-Jazarīyah
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: tdv
      at: ezheri-halid-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zubda-fi-sharh-al-burda-li-khalid-al-azhari
  name:
    ar: الزبدة في شرح البردة لخالد الأزهري
    en: al-Zubda fi Sharh al-Burda li-Khalid al-Azhari
    translit: al-Zubdah fī sharḥ al-Burdah li-Khālid al-Azharī
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: kashf
      at: 2/952
      for:
        - author
      says:
        name: الزبدة في شرح قصيدة البردة
    - work: hadiyya
      at: 1/344
      for:
        - author
      says:
        name: الزبدة في شرح قصيدة البردة
    - work: kahhala
      at: 4/96
      for:
        - name
        - author
  review:
    status: model-labelled
