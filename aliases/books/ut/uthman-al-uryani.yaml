- id: khayr-al-qalaid
  name:
    ar: خير القلائد في شرح جواهر العقائد
    en: Khayr al-Qala'id fi Sharh Jawahir al-Aqa'id
    translit: Khayr al-qalāʼid fī sharḥ Jawāhir al-ʻaqāʼid
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/658
      for:
        - name
        - author
    - work: kahhala
      at: 6/260
      for:
        - name
        - author
    - work: tdv
      at: uryani-osman-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirsad-al-murad
  name:
    ar: مرصاد المراد في شرح تخميس بانت سعاد
    en: Mirsad al-Murad fi Sharh Takhmis Banat Su'ad
    translit: Mirṣād al-murād fī sharḥ takhmīs Bānat Suʻād
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/658
      for:
        - name
        - author
    - work: kahhala
      at: 6/260
      for:
        - name
        - author
    - work: tdv
      at: uryani-osman-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
