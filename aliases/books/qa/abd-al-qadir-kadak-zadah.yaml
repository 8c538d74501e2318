- id: al-sirr-al-mutaman
  name:
    ar: السر المؤتمن في شرح الرحلة إلى اليمن
    en: al-Sirr al-Mu'taman fi Sharh al-Rihla ila al-Yaman
    translit: al-Sirr al-muʼtaman fī sharḥ al-riḥlah ilá al-Yaman
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/604
      for:
        - name
        - author
    - work: idah
      at: 2/12
      for:
        - name
        - author
    - work: kahhala
      at: 5/287
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutrib-al-murib-al-jami
  name:
    ar: المطرب المعرب الجامع لأهل المشرق والمغرب
    en: al-Mutrib al-Mu'rib al-Jami li-Ahl al-Mashriq wa-l-Maghrib
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/604
      for:
        - name
        - author
    - work: idah
      at: 2/498
      for:
        - name
        - author
  review:
    status: model-labelled
