- id: ayn-al-uyun-fi-mabahith-ism-al-tafdil
  name:
    ar: عين العيون في مباحث اسم التفضيل
    en: Ayn al-Uyun fi Mabahith Ism al-Tafdil
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 7/296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/800
      for:
        - name
        - author
  review:
    status: model-labelled
