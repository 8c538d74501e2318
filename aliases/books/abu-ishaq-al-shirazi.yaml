- id: al-muhadhdhab
  name:
    ar: المهذب في فقه الإمام الشافعي
    en: al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - المهذب
  editions:
    - shamela: 11813
  review:
    status: model-labelled

- id: al-tanbih-al-shirazi
  name:
    ar: التنبيه في الفقه الشافعي
    en: al-Tanbih fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - التنبيه
  editions:
    - shamela: 7589
  review:
    status: model-labelled

- id: al-luma-fi-usul-al-fiqh
  name:
    ar: اللمع في أصول الفقه
    en: al-Luma fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - اللمع
  editions:
    - shamela: 8536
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
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-al-shirazi
  name:
    ar: طبقات الفقهاء
    en: Tabaqat al-Fuqaha
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 1031
  review:
    status: model-labelled
