- id: al-bulgha-fi-al-fiqh-al-husayn-ibn-al-mubarak-al-zabidi
  name:
    ar: البلغة في الفقه للحسين بن المبارك الزبيدي
    en: al-Bulgha fi al-Fiqh li-l-Husayn ibn al-Mubarak al-Zabidi
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/42
      for:
        - name
        - author
  review:
    status: model-labelled
