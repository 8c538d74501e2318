- id: al-muqni-fi-usul-al-ahkam
  name:
    ar: المقنع في أصول الأحكام
    en: al-Muqni fi Usul al-Ahkam
    translit: al-Muqniʻ fī uṣūl al-aḥkām
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: idah
      at: 2/548
      for:
        - name
        - author
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalil-ila-taat-al-jalil
  name:
    ar: الدليل إلى طاعة الجليل
    en: al-Dalil ila Ta'at al-Jalil
    translit: al-Dalīl ilá ṭāʻat al-Jalīl
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: idah
      at: 1/478
      for:
        - name
        - author
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
  review:
    status: model-labelled
