- id: mahasin-al-kalimat
  name:
    ar: محاسن الكلمات في معرفة النيات
    en: Mahasin al-Kalimat fi Ma'rifat al-Niyyat
    translit: Maḥāsin al-kalimāt fī maʻrifat al-nīyāt
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
    - work: idah
      at: 2/440
      for:
        - name
        - author
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manasik-al-saghir-husayn-ibn-muflih-al-saymari
  name:
    ar: المناسك الصغير لحسين بن مفلح الصيمري
    en: al-Manasik al-Saghir li-Husayn ibn Muflih al-Saymari
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/317
      for:
        - author
  review:
    status: model-labelled
