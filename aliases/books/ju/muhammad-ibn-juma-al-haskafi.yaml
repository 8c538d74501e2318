- id: tiryaq-al-afai
  name:
    ar: ترياق الأفاعي في الرد على البقاعي
    en: Tiryaq al-Afa'i fi al-Radd ala al-Biqa'i
    translit: Tiryāq al-afāʻī fī al-radd ʻalá al-Biqāʻī
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/206
      for:
        - author
      says:
        name: ترياق الأفاعي على البقاعي
    - work: idah
      at: 1/284
      for:
        - name
        - author
    - work: kahhala
      at: 9/159
      for:
        - name
        - author
  review:
    status: model-labelled
