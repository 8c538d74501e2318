- id: al-badi-ibn-al-mutazz
  name:
    ar: البديع
    en: al-Badi
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - البديع في البديع
  editions:
    - shamela: 11661
  review:
    status: model-labelled

- id: tabaqat-al-shuara-ibn-al-mutazz
  name:
    ar: طبقات الشعراء
    en: Tabaqat al-Shu'ara
  genres:
    - literature
    - biography
  prominence: 3
  editions:
    - shamela: 7867
  review:
    status: model-labelled
