- id: tasfiyat-al-nufus
  name:
    ar: تصفية النفوس عن الرذائل
    en: Tasfiyat al-Nufus an al-Radha'il
    translit: Taṣfiyat al-nufūs ʻan al-radhāʼil
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 11/148
      for:
        - name
        - author
  review:
    status: model-labelled
