- id: al-madkhal-fi-al-jadal
  name:
    ar: المدخل في الجدل
    en: al-Madkhal fi al-Jadal
    translit: al-Madkhal fī al-jadal
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1643
      for:
        - name
        - author
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kahhala
      at: 3/202
      for:
        - name
        - author
  review:
    status: model-labelled
