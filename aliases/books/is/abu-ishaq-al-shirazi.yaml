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
  ids:
    openiti: 0476AbuIshaqShirazi.MuhadhdhabFiFiqh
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
  ids:
    openiti: 0476AbuIshaqShirazi.TanbihFiFiqhShafici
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
  ids:
    openiti: 0476AbuIshaqShirazi.LumacFiUsulFiqh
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
  ids:
    openiti: 0476AbuIshaqShirazi.TabsiraFiUsulFiqh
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
  ids:
    openiti: 0476AbuIshaqShirazi.TabaqatFuqaha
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
  ids:
    openiti: 0476AbuIshaqShirazi.MacunaFiJadal
  review:
    status: model-labelled
