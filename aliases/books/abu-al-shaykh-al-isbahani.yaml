- id: al-azama
  name:
    ar: كتاب العظمة
    en: Kitab al-Azama
  genres:
    - creed
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13043
  review:
    status: model-labelled

- id: akhlaq-al-nabi
  name:
    ar: أخلاق النبي وآدابه
    en: Akhlaq al-Nabi wa Adabuhu
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - أخلاق النبي
  editions:
    - shamela: 12980
  review:
    status: model-labelled

- id: tabaqat-al-muhaddithin-bi-isbahan
  name:
    ar: طبقات المحدثين بأصبهان والواردين عليها
    en: Tabaqat al-Muhaddithin bi-Isbahan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - طبقات المحدثين بأصبهان
  editions:
    - shamela: 4182
  review:
    status: model-labelled
