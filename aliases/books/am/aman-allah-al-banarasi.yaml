- id: muhkam-al-usul
  name:
    ar: محكم الأصول
    en: Muhkam al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/318
      for:
        - name
        - author
    - work: hadiyya
      at: 1/227
      for:
        - name
        - author
    - work: idah
      at: 2/444
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufassar-fi-al-usul
  name:
    ar: المفسر في الأصول
    en: al-Mufassar fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/227
      for:
        - name
        - author
    - work: idah
      at: 2/530
      for:
        - name
        - author
  review:
    status: model-labelled
