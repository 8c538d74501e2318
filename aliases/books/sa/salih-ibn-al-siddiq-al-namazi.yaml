- id: al-iqtisad-fi-sharh-banat-suad
  name:
    ar: الاقتصاد في شرح بانت سعاد
    en: al-Iqtisad fi Sharh Banat Su'ad
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - banat-suad
  sources:
    - work: kahhala
      at: 5/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/423
      for:
        - name
        - author
    - work: idah
      at: 1/111
      for:
        - name
        - author
  review:
    status: model-labelled
