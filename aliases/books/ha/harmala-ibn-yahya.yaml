- id: al-mabsut-li-harmala-ibn-yahya
  name:
    ar: المبسوط لحرملة بن يحيى
    en: al-Mabsut li-Harmala ibn Yahya
    translit: al-Mabsūṭ li-Ḥarmalah ibn Yaḥyá
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/264
      for:
        - name
        - author
    - work: kahhala
      at: 3/190
      for:
        - name
        - author
  review:
    status: model-labelled
