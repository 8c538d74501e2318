- id: al-majmu-li-al-sinji
  name:
    ar: المجموع للسنجي
    en: al-Majmu li-l-Sinji
    translit: al-Majmūʻ lil-Sinjī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1606
      for:
        - name
        - author
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: kahhala
      at: 4/11
      for:
        - name
        - author
  review:
    status: model-labelled
