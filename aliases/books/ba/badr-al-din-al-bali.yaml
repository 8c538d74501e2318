- id: al-manhaj-al-qawim
  name:
    ar: المنهج القويم في اختصار اقتضاء الصراط المستقيم
    en: al-Manhaj al-Qawim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9859
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  relations:
    abridgement-of:
      - iqtida-al-sirat-al-mustaqim
  ids:
    openiti: 0778BadrDinBacli.ManhajQawim
  sources:
    - work: openiti
      at: 0778BadrDinBacli.ManhajQawim
      for:
        - author
  review:
    status: model-labelled

- id: shifa-al-alil-fi-ikhtisar-ibtal-al-tahlil
  name:
    ar: شفاء العليل في اختصار إبطال التحليل
    en: Shifa al-Alil fi Ikhtisar Ibtal al-Tahlil
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 294
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  ids:
    openiti: 0778BadrDinBacli.ShifaCalil
  sources:
    - work: openiti
      at: 0778BadrDinBacli.ShifaCalil
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-sarim-al-maslul
  name:
    ar: مختصر الصارم المسلول على شاتم الرسول
    en: Mukhtasar al-Sarim al-Maslul
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 296
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  relations:
    abridgement-of:
      - al-sarim-al-maslul
  ids:
    openiti: 0778BadrDinBacli.MukhtasarSarim
  sources:
    - work: openiti
      at: 0778BadrDinBacli.MukhtasarSarim
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-fatawa-al-misriyya
  name:
    ar: مختصر الفتاوى المصرية
    en: Mukhtasar al-Fatawa al-Misriyya
  genres:
    - fatwas
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 6104
      editor: عبد المجيد سليم
    - shamela: 32
      editor: عبد العزيز بن عدنان العيدان وأنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1440/2019
      volumes: 2
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0778BadrDinBacli.MukhtasarFatawaMisriyya
  sources:
    - work: kahhala
      at: 11/58
      for:
        - name
        - author
    - work: zirikli
      at: بدر الدين البعلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashil-li-badr-al-din-al-bali
  name:
    ar: التسهيل لبدر الدين البعلي
    en: al-Tashil li-Badr al-Din al-Ba'li
  genres:
    - hanbali-fiqh
  prominence: 1
  ids:
    openiti: 0778BadrDinBacli.MatnTashil
  sources:
    - work: openiti
      at: 0778BadrDinBacli.MatnTashil
      for:
        - name
        - author
  review:
    status: model-labelled
