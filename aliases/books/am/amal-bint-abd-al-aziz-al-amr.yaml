- id: al-alfaz-wa-al-mustalahat-al-mutaalliqa-bi-tawhid-al-rububiyya
  name:
    ar: الألفاظ والمصطلحات المتعلقة بتوحيد الربوبية
    en: al-Alfaz wa-l-Mustalahat al-Muta'alliqa bi-Tawhid al-Rububiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7547
  review:
    status: model-labelled
