- id: ghayat-al-wusul-fi-madh-al-rasul
  name:
    ar: غاية الوصول في مدح الرسول
    en: Ghayat al-Wusul fi Madh al-Rasul
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/60
      for:
        - name
        - author
    - work: hadiyya
      at: 1/328
      for:
        - name
        - author
    - work: idah
      at: 2/142
      for:
        - name
        - author
  review:
    status: model-labelled
