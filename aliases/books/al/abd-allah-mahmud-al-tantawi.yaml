- id: al-liwa-al-rukn-mahmud-shit-khattab
  name:
    ar: اللواء الركن محمود شيت خطاب
    en: al-Liwa al-Rukn Mahmud Shit Khattab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11524
  review:
    status: model-labelled
