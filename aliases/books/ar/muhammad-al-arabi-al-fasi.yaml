- id: al-tali-al-mushriq
  name:
    ar: الطالع المشرق في أفق المنطق
    en: al-Tali al-Mushriq fi Ufuq al-Mantiq
    translit: al-Ṭāliʻ al-mushriq fī ufuq al-manṭiq
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/281
      for:
        - name
        - author
    - work: idah
      at: 2/77
      for:
        - name
        - author
    - work: kahhala
      at: 12/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marasid-al-mutamad
  name:
    ar: مراصد المعتمد في مقاصد المعتقد
    en: Marasid al-Mu'tamad fi Maqasid al-Mu'taqad
    translit: Marāṣid al-muʻtamad fī maqāṣid al-muʻtaqad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/281
      for:
        - name
        - author
    - work: idah
      at: 2/463
      for:
        - name
        - author
    - work: kahhala
      at: 12/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-mahasin
  name:
    ar: مرآة المحاسن
    en: Mir'at al-Mahasin
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 12/135
      for:
        - name
        - author
    - work: hadiyya
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-adhhan-bi-tanqih-al-burhan
  name:
    ar: تلقيح الأذهان بتنقيح البرهان
    en: Talqih al-Adhhan bi-Tanqih al-Burhan
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/280
      for:
        - name
        - author
    - work: idah
      at: 1/320
      for:
        - name
        - author
  review:
    status: model-labelled
