- id: risalat-ibn-abi-zayd
  name:
    ar: رسالة ابن أبي زيد القيرواني
    en: Risalat Ibn Abi Zayd al-Qayrawani
    translit: Risālat Ibn Abī Zayd al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    short-title:
      - الرسالة
    popular-name:
      - متن الرسالة
      - الرسالة الفقهية
      - باكورة السعد
      - الرسالة القيروانية
    english-gloss:
      - The Epistle of al-Qayrawani
  translations:
    - language: fr
      title: La Risâla, ou Épître sur les éléments du dogme et de la loi de l'Islam selon le rite mâlikite
  editions:
    - shamela: 11373
      publisher: دار الفكر
      canonical: true
      reason: The common text; the other row follows al-Tata'i's copy.
    - shamela: 1430
      editor: إبراهيم أحمد إبراهيم السناري
      publisher: معهد المخطوطات العربية
      year: 1442/2021
  ids:
    openiti: 0386IbnAbiZaydQayrawani.Risala
  sources:
    - work: kashf
      at: 1/841
      for:
        - name
        - author
    - work: kahhala
      at: 6/73
      for:
        - author
    - work: fihrist
      at: work_20549
      for:
        - author
  review:
    status: model-labelled

- id: muqaddimat-risalat-ibn-abi-zayd
  name:
    ar: مقدمة رسالة ابن أبي زيد القيرواني
    en: Muqaddimat Risalat Ibn Abi Zayd al-Qayrawani
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - عقيدة السلف مقدمة أبي زيد القيرواني لكتابه الرسالة
    popular-name:
      - عقيدة ابن أبي زيد القيرواني
      - العقيدة القيروانية
  editions:
    - shamela: 97806
      editor: بكر بن عبد الله أبو زيد
      publisher: دار العاصمة
  relations:
    part-of:
      - risalat-ibn-abi-zayd
  sources:
    - work: shamela
      at: "97806"
      for:
        - author
  review:
    status: model-labelled

- id: al-nawadir-wa-al-ziyadat
  name:
    ar: النوادر والزيادات
    en: al-Nawadir wa-l-Ziyadat
    translit: al-Nawādir wa-al-ziyādāt
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - النوادر والزيادات على ما في المدونة من غيرها من الأمهات
  editions:
    - shamela: 96257
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1999 CE
      volumes: 15
  ids:
    openiti: 0386IbnAbiZaydQayrawani.NawadirWaZiyadat
  sources:
    - work: kahhala
      at: 6/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-sunan-wa-al-adab
  name:
    ar: الجامع في السنن والآداب والمغازي والتاريخ
    en: al-Jami fi al-Sunan wa-l-Adab
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 18260
      editor: محمد أبو الأجفان وعثمان بطيخ
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0386IbnAbiZaydQayrawani.JamicFiSunan
  sources:
    - work: openiti
      at: 0386IbnAbiZaydQayrawani.JamicFiSunan
      for:
        - author
    - work: shamela
      at: "18260"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhabb-an-madhhab-al-imam-malik
  name:
    ar: الذب عن مذهب الإمام مالك
    en: al-Dhabb an Madhhab al-Imam Malik
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18606
      editor: محمد العلمي
      publisher: الرابطة المحمدية للعلماء
      year: 1432/2011
      volumes: 2
  ids:
    openiti: 0386IbnAbiZaydQayrawani.DhabbCanMadhhabImamMalik
  sources:
    - work: openiti
      at: 0386IbnAbiZaydQayrawani.DhabbCanMadhhabImamMalik
      for:
        - author
    - work: shamela
      at: "18606"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-utbiyya
  name:
    ar: تهذيب العتبية
    en: Tahdhib al-Utbiyya
    translit: Tahdhīb al-ʻUtbīyah
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled
