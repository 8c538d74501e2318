- id: al-istiqama-fi-al-radd
  name:
    ar: الاستقامة في الرد على أهل الأهواء والبدع
    en: al-Istiqama fi al-Radd ala Ahl al-Ahwa wa-l-Bida
    translit: al-Istiqāmah fī al-radd ʻalá ahl al-ahwāʼ wa-al-bidaʻ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/345
      for:
        - author
      says:
        name: كتاب الاستقامة في الرد على البدع
    - work: idah
      at: 2/266
      for:
        - author
      says:
        name: كتاب الاستقامة في الرد على اهل البدع
    - work: kahhala
      at: 4/99
      for:
        - name
        - author
  review:
    status: model-labelled
