- id: khitat-misr-muhammad-ibn-barakat-al-saidi
  name:
    ar: خطط مصر لمحمد بن بركات السعيدي
    en: Khitat Misr li-Muhammad ibn Barakat al-Sa'idi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/101
      for:
        - name
        - author
    - work: hadiyya
      at: 2/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-marifat-ma-fi-al-quran-min-mansukh-wa-nasikh
  name:
    ar: الإيجاز في معرفة ما في القرآن من منسوخ وناسخ
    en: al-Ijaz fi Ma'rifat Ma fi al-Qur'an min Mansukh wa-Nasikh
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/101
      for:
        - name
        - author
  review:
    status: model-labelled
