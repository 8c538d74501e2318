- id: talqih-al-ayn
  name:
    ar: تلقيح العين
    en: Talqih al-Ayn
    translit: Talqīḥ al-ʻAyn
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/481
      for:
        - name
        - author
    - work: hadiyya
      at: 1/246
      for:
        - name
        - author
    - work: kahhala
      at: 3/92
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muab-li-ibn-al-tayyani
  name:
    ar: الموعب لابن التياني
    en: al-Mu'ab li-Ibn al-Tayyani
    translit: al-Mūʻab li-Ibn al-Tayyānī
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/246
      for:
        - name
        - author
    - work: idah
      at: 2/607
      for:
        - name
        - author
    - work: kahhala
      at: 3/92
      for:
        - name
        - author
  review:
    status: model-labelled
