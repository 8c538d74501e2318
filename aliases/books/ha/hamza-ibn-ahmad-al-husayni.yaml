- id: fadail-bayt-al-maqdis-li-hamza-ibn-ahmad-al-husayni
  name:
    ar: فضائل بيت المقدس لحمزة بن أحمد الحسيني
    en: Fada'il Bayt al-Maqdis li-Hamza ibn Ahmad al-Husayni
    translit: Faḍāʼil Bayt al-Maqdis li-Ḥamzah ibn Aḥmad al-Ḥusaynī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
    - work: kahhala
      at: 4/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: baqaya-al-khabaya
  name:
    ar: بقايا الخبايا
    en: Baqaya al-Khabaya
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    continuation-of:
      - khabaya-al-zawaya
  sources:
    - work: kahhala
      at: 4/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
  review:
    status: model-labelled
