- id: al-qanun-fi-al-lugha
  name:
    ar: القانون في اللغة
    en: al-Qanun fi al-Lugha
    translit: al-Qānūn fī al-lughah
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kashf
      at: 2/1313
      for:
        - name
        - author
    - work: hadiyya
      at: 1/397
      for:
        - author
      says:
        name: القانون
    - work: kahhala
      at: 4/239
      for:
        - name
        - author
  review:
    status: model-labelled
