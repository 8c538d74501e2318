- id: al-jarh-wa-l-tadil-abu-nuaym-al-istarabadhi
  name:
    ar: الجرح والتعديل لأبي نعيم الإستراباذي
    en: al-Jarh wa-l-Ta'dil li-Abi Nu'aym al-Istarabadhi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: idah
      at: 1/360
      for:
        - name
        - author
  review:
    status: model-labelled
