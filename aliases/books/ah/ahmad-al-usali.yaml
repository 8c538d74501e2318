- id: wird-al-wasail
  name:
    ar: ورد الوسائل لكل طالب وسائل
    en: Wird al-Wasa'il li-Kull Talib wa-Sa'il
    translit: Wird al-wasāʼil li-kull ṭālib wa-sāʼil
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: idah
      at: 2/703
      for:
        - name
        - author
    - work: kahhala
      at: 2/5
      for:
        - name
        - author
  review:
    status: model-labelled
