- id: al-iqd-al-mufassal
  name:
    ar: العقد المفصل
    en: al-Iqd al-Mufassal
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - العقد المفصل في قبيلة المجد المؤثل
  editions:
    - shamela: 5448
  ids:
    openiti: 1304HaydarIbnSulaymanHilli.CiqdMufassal
  sources:
    - work: kahhala
      at: 4/90
      for:
        - name
        - author
  review:
    status: model-labelled
