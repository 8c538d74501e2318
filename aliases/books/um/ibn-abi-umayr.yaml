- id: al-ihtijaj-fi-al-imama-li-ibn-abi-umayr
  name:
    ar: الاحتجاج في الإمامة لابن أبي عمير
    en: al-Ihtijaj fi al-Imama li-Ibn Abi Umayr
    translit: al-Iḥtijāj fī al-imāmah li-Ibn Abī ʻUmayr
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: idah
      at: 1/31
      for:
        - name
        - author
    - work: kahhala
      at: 10/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-hadith-ibn-abi-umayr
  name:
    ar: اختلاف الحديث لابن أبي عمير
    en: Ikhtilaf al-Hadith li-Ibn Abi Umayr
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/12
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawm-wa-l-layla-ibn-abi-umayr
  name:
    ar: اليوم والليلة لابن أبي عمير
    en: al-Yawm wa-l-Layla li-Ibn Abi Umayr
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/12
      for:
        - name
        - author
    - work: idah
      at: 2/351
      for:
        - name
        - author
  review:
    status: model-labelled
