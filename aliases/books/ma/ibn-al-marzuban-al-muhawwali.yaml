- id: al-murua-ibn-al-marzuban-al-muhawwali
  name:
    ar: المروءة
    en: al-Muru'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9640
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0309IbnMarzuban.Murua
  sources:
    - work: shamela
      at: "9640"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-thuqala
  name:
    ar: ذم الثقلاء
    en: Dhamm al-Thuqala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6769
      editor: مأمون محمود ياسين
      publisher: مؤسسة علوم القرآن
      year: 1412
  ids:
    openiti: 0309IbnMarzuban.DhammThuqala
  sources:
    - work: idah
      at: 1/543
      for:
        - name
        - author
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "167"
      for:
        - name
        - author
    - work: zirikli
      at: ابن المرزبان المحولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-kilab-ala-kathir-mimman-labisa-al-thiyab
  name:
    ar: فضل الكلاب على كثير ممن لبس الثياب
    en: Fadl al-Kilab ala Kathir mimman Labisa al-Thiyab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - فضل الكلاب
    popular-name:
      - تفضيل الكلاب على كثير ممن لبس الثياب
    english-title:
      - The Book of the Superiority of Dogs over Many of Those Who Wear Clothes
  editions:
    - shamela: 11342
      editor: ركس سميث ومحمد عبد الحليم
      year: 2003 CE
      volumes: 1
  ids:
    openiti: 0309IbnMarzuban.FadlKilab
  sources:
    - work: idah
      at: 1/312
      for:
        - author
    - work: zirikli
      at: ابن المرزبان المحولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sudan-wa-fadluhum
  name:
    ar: السودان وفضلهم على البيضان
    en: al-Sudan wa-Fadluhum ala al-Bidan
    translit: al-Sūdān wa-faḍluhum ʻalá al-bīḍān
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1428
      for:
        - name
        - author
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: kahhala
      at: 9/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-tuwuffiya-anha-zawjuha-fa-azharat-al-ghumum-wa-bahat-bi-al-maktum
  name:
    ar: من توفي عنها زوجها فأظهرت الغموم وباحت بالمكتوم
    en: Man Tuwuffiya Anha Zawjuha fa-Azharat al-Ghumum wa-Bahat bi-l-Maktum
    translit: Man tuwuffiya ʻanhā zawjuhā fa-aẓharat al-ghumūm wa-bāḥat bi-al-maktūm
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: ابن المرزبان المحولي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shir-wa-l-shuara-ibn-al-marzuban-al-muhawwali
  name:
    ar: الشعر والشعراء لابن المرزبان المحولي
    en: al-Shi'r wa-l-Shu'ara li-Ibn al-Marzuban al-Muhawwali
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/285
      for:
        - name
        - author
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: idah
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shita-wa-l-sayf-ibn-al-marzuban-al-muhawwali
  name:
    ar: الشتاء والصيف لابن المرزبان المحولي
    en: al-Shita wa-l-Sayf li-Ibn al-Marzuban al-Muhawwali
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/285
      for:
        - name
        - author
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: idah
      at: 2/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-hijab-wa-l-atb-ala-al-muhtajib
  name:
    ar: ذم الحجاب والعتب على المحتجب
    en: Dhamm al-Hijab wa-l-Atb ala al-Muhtajib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: idah
      at: 1/543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasf-al-faris-wa-l-faras
  name:
    ar: وصف الفارس والفرس
    en: Wasf al-Faris wa-l-Faras
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: kashf
      at: 2/2013
      for:
        - name
        - author
  review:
    status: model-labelled
