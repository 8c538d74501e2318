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
        - author
      says:
        name: المنهج الحنيف في معنى اسمه لطيف
    - work: hadiyya
      at: 1/240
      for:
        - author
      says:
        name: المنهج الحنيف في معنى اسمه لطيف
    - work: idah
      at: 2/591
      for:
        - author
      says:
        name: المنهج الحنيف في معنى اسمه لطيف
  review:
    status: model-labelled
