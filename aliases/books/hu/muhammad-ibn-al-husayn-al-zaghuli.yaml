- id: qayd-al-awabid-li-al-zaghuli
  name:
    ar: قيد الأوابد للزاغولي
    en: Qayd al-Awabid li-l-Zaghuli
    translit: Qayd al-awābid lil-Zāghūlī
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kashf
      at: 2/1367
      for:
        - name
        - author
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: kahhala
      at: 9/254
      for:
        - name
        - author
  review:
    status: model-labelled
