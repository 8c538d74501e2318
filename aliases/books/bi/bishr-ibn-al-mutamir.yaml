- id: ijtihad-al-ray-bishr-ibn-al-mutamir
  name:
    ar: اجتهاد الرأي لبشر بن المعتمر
    en: Ijtihad al-Ra'y li-Bishr ibn al-Mu'tamir
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/232
      for:
        - name
        - author
    - work: idah
      at: 1/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: huduth-al-ashya
  name:
    ar: حدوث الأشياء
    en: Huduth al-Ashya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/232
      for:
        - name
        - author
    - work: idah
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-rafida-bishr-ibn-al-mutamir
  name:
    ar: الرد على الرافضة لبشر بن المعتمر
    en: al-Radd ala al-Rafida li-Bishr ibn al-Mu'tamir
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/232
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujja-fi-ithbat-al-nubuwwa
  name:
    ar: الحجة في إثبات النبوة
    en: al-Hujja fi Ithbat al-Nubuwwa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/232
      for:
        - name
        - author
    - work: idah
      at: 1/393
      for:
        - name
        - author
  review:
    status: model-labelled
