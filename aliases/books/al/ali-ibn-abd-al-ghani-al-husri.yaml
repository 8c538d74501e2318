- id: iqtirah-al-qarih-wa-ijtirah-al-jarih
  name:
    ar: اقتراح القريح واجتراح الجريح
    en: Iqtirah al-Qarih wa-Ijtirah al-Jarih
    translit: Iqtirāḥ al-qarīḥ wa-ijtirāḥ al-jarīḥ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 1/110
      for:
        - name
        - author
    - work: kahhala
      at: 7/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustahsan-min-al-ashar
  name:
    ar: المستحسن من الأشعار
    en: al-Mustahsan min al-Ash'ar
    translit: al-Mustaḥsan min al-ashʻār
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 2/477
      for:
        - name
        - author
    - work: kahhala
      at: 7/125
      for:
        - name
        - author
  review:
    status: model-labelled
