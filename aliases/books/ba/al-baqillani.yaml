- id: ijaz-al-quran-al-baqillani
  name:
    ar: إعجاز القرآن
    en: I'jaz al-Quran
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
  ids:
    openiti: 0403AbuBakrBaqillani.IcjazQuran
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
  ids:
    openiti: 0403AbuBakrBaqillani.TamhidAwail
  review:
    status: model-labelled

- id: al-intisar-li-al-quran
  name:
    ar: الانتصار للقرآن
    en: al-Intisar li-l-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1397
      editor: محمد عصام القضاة
      publisher: دار الفتح
  ids:
    openiti: 0403AbuBakrBaqillani.IntisarQuran
  review:
    status: model-labelled

- id: al-taqrib-wa-al-irshad
  name:
    ar: التقريب والإرشاد
    en: al-Taqrib wa al-Irshad
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - التقريب والإرشاد الصغير
  editions:
    - shamela: 17883
  ids:
    openiti: 0403AbuBakrBaqillani.TaqribWaIrshad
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
