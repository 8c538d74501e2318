- id: al-tashwiq-al-tibbi
  name:
    ar: التشويق الطبي
    en: al-Tashwiq al-Tibbi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 4/318
      for:
        - name
        - author
    - work: hadiyya
      at: 1/421
      for:
        - name
        - author
    - work: idah
      at: 1/292
      for:
        - name
        - author
  review:
    status: model-labelled
