- id: al-muhadhdhab
  name:
    ar: المهذب في فقه الإمام الشافعي
    en: al-Muhadhdhab
    translit: al-Muhadhdhab fī fiqh al-Imām al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - المهذب
    english-gloss:
      - The Refined Book in Shafi'i Jurisprudence
  editions:
    - shamela: 11813
      publisher: دار الكتب العلمية
      volumes: 3
  ids:
    openiti: 0476AbuIshaqShirazi.MuhadhdhabFiFiqh
  sources:
    - work: kahhala
      at: 1/68
      for:
        - author
    - work: zirikli
      at: الشيرازي
      for:
        - author
  review:
    status: model-labelled

- id: al-tanbih-al-shirazi
  name:
    ar: التنبيه في الفقه الشافعي
    en: al-Tanbih fi al-Fiqh al-Shafi'i
    translit: al-Tanbīh fī al-fiqh al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - التنبيه
  translations:
    - language: fr
      title: Le Livre de l'admonition
  editions:
    - shamela: 7589
      publisher: عالم الكتب
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0476AbuIshaqShirazi.TanbihFiFiqhShafici
  sources:
    - work: hadiyya
      at: 1/8
      for:
        - author
    - work: zirikli
      at: الشيرازي
      for:
        - author
  review:
    status: model-labelled

- id: al-luma-fi-usul-al-fiqh
  name:
    ar: اللمع في أصول الفقه
    en: al-Luma fi Usul al-Fiqh
    translit: al-Lumaʻ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - اللمع
  translations:
    - language: fr
      title: Traité de théorie légale musulmane
  editions:
    - shamela: 8536
      publisher: دار الكتب العلمية
      year: 1424/2003
  ids:
    openiti: 0476AbuIshaqShirazi.LumacFiUsulFiqh
  sources:
    - work: kahhala
      at: 1/68
      for:
        - author
    - work: zirikli
      at: الشيرازي
      for:
        - author
  review:
    status: model-labelled

- id: al-tabsira-fi-usul-al-fiqh
  name:
    ar: التبصرة في أصول الفقه
    en: al-Tabsira fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - التبصرة
  editions:
    - shamela: 25787
      editor: محمد حسن هيتو
      publisher: دار الفكر
      place: دمشق
      year: 1980 CE
  ids:
    openiti: 0476AbuIshaqShirazi.TabsiraFiUsulFiqh
  sources:
    - work: kashf
      at: 1/339
      for:
        - name
        - author
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: الشيرازي
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-al-shirazi
  name:
    ar: طبقات الفقهاء
    en: Tabaqat al-Fuqaha
    translit: Ṭabaqāt al-fuqahāʼ
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 1031
      editor: إحسان عباس
      publisher: دار الرائد العربي
      place: بيروت
      year: 1970 CE
  ids:
    openiti: 0476AbuIshaqShirazi.TabaqatFuqaha
  sources:
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: الشيرازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mauna-fi-al-jadal
  name:
    ar: المعونة في الجدل
    en: al-Ma'una fi al-Jadal
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6320
      editor: علي عبد العزيز العميريني
      publisher: جمعية إحياء التراث الإسلامي
      place: الكويت
      year: 1407/1987
  ids:
    openiti: 0476AbuIshaqShirazi.MacunaFiJadal
  sources:
    - work: kashf
      at: 2/1743
      for:
        - name
        - author
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulakhkhas-fi-al-jadal
  name:
    ar: الملخص في الجدل
    en: al-Mulakhkhas fi al-Jadal
    translit: al-Mulakhkhaṣ fī al-jadal
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: tdv
      at: sirazi-ebu-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-fi-al-khilaf-abu-ishaq-al-shirazi
  name:
    ar: النكت في الخلاف لأبي إسحاق الشيرازي
    en: al-Nukat fi al-Khilaf li-Abi Ishaq al-Shirazi
  genres:
    - fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled
