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
  ids:
    openiti: 0309IbnMarzuban.Murua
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
  ids:
    openiti: 0309IbnMarzuban.DhammThuqala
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
  ids:
    openiti: 0309IbnMarzuban.FadlKilab
  review:
    status: model-labelled
