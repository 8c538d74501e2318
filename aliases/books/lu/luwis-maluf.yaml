- id: al-munjid-maluf
  name:
    ar: المنجد في اللغة والأعلام
    en: al-Munjid fi al-Lugha wa-l-A'lam
    translit: al-Munjid fī al-lughah wa-al-aʻlām
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - المنجد
  sources:
    - work: kahhala
      at: 8/160
      for:
        - author
  review:
    status: model-labelled
