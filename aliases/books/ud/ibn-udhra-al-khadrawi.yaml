- id: al-mufid-fi-awzan-al-rajaz-wa-l-qasid
  name:
    ar: المفيد في أوزان الرجز والقصيد
    en: al-Mufid fi Awzan al-Rajaz wa-l-Qasid
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: kashf
      at: 2/1777
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-sul-fi-madh-al-rasul
  name:
    ar: منتهى السول في مدح الرسول
    en: Muntaha al-Sul fi Madh al-Rasul
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
    - work: idah
      at: 2/573
      for:
        - name
        - author
  review:
    status: model-labelled
