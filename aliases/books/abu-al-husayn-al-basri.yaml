- id: al-mutamad-fi-usul-al-fiqh
  name:
    ar: المعتمد في أصول الفقه
    en: al-Mu'tamad fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعتمد
  editions:
    - shamela: 6319
  review:
    status: model-labelled
