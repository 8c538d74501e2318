- id: al-majami-al-fiqhiyya-wa-atharuha-fi-al-ijtihad-al-muasir
  name:
    ar: المجامع الفقهية وأثرها في الاجتهاد المعاصر
    en: al-Majami al-Fiqhiyya wa-Atharuha fi al-Ijtihad al-Mu'asir
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 96298
      editor: محمد عساف
  review:
    status: model-labelled

- id: munkarat-al-afrah
  name:
    ar: منكرات الأفراح
    en: Munkarat al-Afrah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96336
      editor: محمد عساف
  review:
    status: model-labelled
