- id: manasik-al-hajj-husayn-husni-al-kiridi
  name:
    ar: مناسك الحج لحسين حسني الكريدي
    en: Manasik al-Hajj li-Husayn Husni al-Kiridi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/4
      for:
        - name
        - author
    - work: hadiyya
      at: 1/332
      for:
        - name
        - author
  review:
    status: model-labelled
