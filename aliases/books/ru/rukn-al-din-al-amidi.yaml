- id: al-nafais-li-al-amidi
  name:
    ar: النفائس للعميدي
    en: al-Nafa'is li-l-Amidi
    translit: al-Nafāʼis lil-ʻAmīdī
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1966
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
  review:
    status: model-labelled
