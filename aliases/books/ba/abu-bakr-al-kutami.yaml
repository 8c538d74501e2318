- id: al-manhaj-al-hanif-fi-mana-ismihi-taala-latif
  name:
    ar: المنهج الحنيف في معنى اسمه تعالى لطيف
    en: al-Manhaj al-Hanif fi Ma'na Ismihi Ta'ala Latif
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/240
      for:
        - name
        - author
    - work: idah
      at: 2/591
      for:
        - name
        - author
  review:
    status: model-labelled
