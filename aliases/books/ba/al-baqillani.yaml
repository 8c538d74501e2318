- id: ijaz-al-quran-al-baqillani
  name:
    ar: إعجاز القرآن
    en: I'jaz al-Qur'an
    translit: Iʻjāz al-Qurʼān
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 4
  aliases:
    english-gloss:
      - The Inimitability of the Quran
      - The Miraculous Nature of the Quran
  editions:
    - shamela: 953
      editor: السيد أحمد صقر
      publisher: دار المعارف
      year: 1997 CE
  ids:
    openiti: 0403AbuBakrBaqillani.IcjazQuran
  sources:
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamhid-al-awail
  name:
    ar: تمهيد الأوائل وتلخيص الدلائل
    en: Tamhid al-Awa'il
    translit: Tamhīd al-awāʼil wa-talkhīṣ al-dalāʼil
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - التمهيد
      - تمهيد الأوائل
  editions:
    - shamela: 6389
      editor: عماد الدين أحمد حيدر
      publisher: مؤسسة الكتب الثقافية
      year: 1407/1987
  ids:
    openiti: 0403AbuBakrBaqillani.TamhidAwail
  sources:
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-al-quran
  name:
    ar: الانتصار للقرآن
    en: al-Intisar li-l-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1397
      editor: محمد عصام القضاة
      publisher: دار الفتح
      place: عمّان
      year: 1422/2001
      volumes: 2
  ids:
    openiti: 0403AbuBakrBaqillani.IntisarQuran
  sources:
    - work: kashf
      at: 1/173
      for:
        - author
    - work: hadiyya
      at: 2/59
      for:
        - author
  review:
    status: model-labelled

- id: al-taqrib-wa-al-irshad
  name:
    ar: التقريب والإرشاد
    en: al-Taqrib wa-l-Irshad
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - التقريب والإرشاد الصغير
  editions:
    - shamela: 17883
      editor: عبد الحميد بن علي أبو زنيد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1418/1998
      volumes: 3
  ids:
    openiti: 0403AbuBakrBaqillani.TaqribWaIrshad
  sources:
    - work: openiti
      at: 0403AbuBakrBaqillani.TaqribWaIrshad
      for:
        - author
    - work: shamela
      at: "17883"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-al-baqillani
  name:
    ar: الإنصاف فيما يجب اعتقاده ولا يجوز الجهل به
    en: al-Insaf fi-ma Yajibu I'tiqaduhu
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الإنصاف
  review:
    status: model-labelled

- id: manaqib-al-aimma-wa-naqd-al-matain
  name:
    ar: مناقب الأئمة ونقض المطاعن على سلف الأمة
    en: Manaqib al-A'imma wa-Naqd al-Mata'in ala Salaf al-Umma
    translit: Manāqib al-aʼimmah wa-naqḍ al-maṭāʻin ʻalá salaf al-ummah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1841
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: tdv
      at: bakillani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-mustarshidin-li-al-baqillani
  name:
    ar: هداية المسترشدين للباقلاني
    en: Hidayat al-Mustarshidin li-l-Baqillani
    translit: Hidāyat al-mustarshidīn lil-Bāqillānī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/2042
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-asrar-al-batiniyya-li-al-baqillani
  name:
    ar: كشف أسرار الباطنية للباقلاني
    en: Kashf Asrar al-Batiniyya li-l-Baqillani
    translit: Kashf asrār al-Bāṭinīyah lil-Bāqillānī
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
  review:
    status: model-labelled
