- id: al-shamsiyya-li-yaziji-salih
  name:
    ar: الشمسية ليازيجي صالح
    en: al-Shamsiyya li-Yaziji Salih
    translit: al-Shamsīyah li-Yāzījī Ṣāliḥ
  language: ota
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: tdv
      at: yazici-salih
      for:
        - name
        - author
  review:
    status: model-labelled
