- id: al-liwa-al-rukn-mahmud-shit-khattab
  name:
    ar: اللواء الركن محمود شيت خطاب
    en: al-Liwa al-Rukn Mahmud Shit Khattab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11524
      publisher: دار القلم
      place: دمشق
      year: 1422/2001
  review:
    status: model-labelled
