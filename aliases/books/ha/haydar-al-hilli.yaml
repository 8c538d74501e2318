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
  review:
    status: model-labelled
