- id: fadail-malik-ibn-anas-li-al-maghami
  name:
    ar: فضائل مالك بن أنس للمغامي
    en: Fada'il Malik ibn Anas li-l-Maghami
    translit: Faḍāʼil Mālik ibn Anas lil-Maghāmī
  genres:
    - biography
  prominence: 1
  sources:
    - work: idah
      at: 2/197
      for:
        - name
        - author
    - work: kahhala
      at: 13/344
      for:
        - author
      says:
        name: فضائل مالك
  review:
    status: model-labelled
