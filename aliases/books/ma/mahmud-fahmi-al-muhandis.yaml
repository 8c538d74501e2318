- id: al-bahr-al-zakhir
  name:
    ar: البحر الزاخر في تاريخ العالم وأخبار الأوائل والأواخر
    en: al-Bahr al-Zakhir fi Tarikh al-Alam wa-Akhbar al-Awa'il wa-l-Awakhir
    translit: al-Baḥr al-zākhir fī tārīkh al-ʻālam wa-akhbār al-awāʼil wa-al-awākhir
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/422
      for:
        - name
        - author
    - work: idah
      at: 1/164
      for:
        - name
        - author
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
  review:
    status: model-labelled
