- id: al-ahkam-fi-al-halal-wa-al-haram
  name:
    ar: الأحكام في الحلال والحرام
    en: al-Ahkam fi al-Halal wa-l-Haram
    translit: al-Aḥkām fī al-ḥalāl wa-al-ḥarām
  genres:
    - zaydi-fiqh
  prominence: 3
  sources:
    - work: kahhala
      at: 13/191
      for:
        - author
  review:
    status: model-labelled

- id: al-muntakhab-fi-al-fiqh
  name:
    ar: المنتخب في الفقه
    en: al-Muntakhab fi al-Fiqh
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
