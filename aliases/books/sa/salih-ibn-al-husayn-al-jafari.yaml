- id: takhjil-man-harrafa-al-tawrat-wa-al-injil
  name:
    ar: تخجيل من حرف التوراة والإنجيل
    en: Takhjil Man Harrafa al-Tawrat wa-l-Injil
  genres:
    - sects
    - creed
  prominence: 2
  editions:
    - shamela: 12002
      editor: محمود عبد الرحمن قدح
      publisher: مكتبة العبيكان
  ids:
    openiti: 0668IbnHusaynJacfariHashimi.Takhjil
  review:
    status: model-labelled
