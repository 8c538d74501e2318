- id: kashf-al-ishtibah
  name:
    ar: كشف الاشتباه في شرح الأشباه
    en: Kashf al-Ishtibah fi Sharh al-Ashbah
    translit: Kashf al-ishtibāh fī sharḥ al-Ashbāh
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: hadiyya
      at: 1/299
      for:
        - name
        - author
    - work: kahhala
      at: 3/259
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-bihar-hasan-ibn-ali-al-qaysari
  name:
    ar: در البحار لحسن بن علي القيصري
    en: Durr al-Bihar li-Hasan ibn Ali al-Qaysari
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 3/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/299
      for:
        - name
        - author
  review:
    status: model-labelled
