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
      place: الرياض
      year: 1419/1998
      volumes: 2
  ids:
    openiti: 0668IbnHusaynJacfariHashimi.Takhjil
  sources:
    - work: kashf
      at: 1/379
      for:
        - author
    - work: hadiyya
      at: 1/422
      for:
        - author
  review:
    status: model-labelled
