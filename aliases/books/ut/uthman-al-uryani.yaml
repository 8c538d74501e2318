- id: khayr-al-qalaid
  name:
    ar: خير القلائد في شرح جواهر العقائد
    en: Khayr al-Qala'id fi Sharh Jawahir al-Aqa'id
    translit: Khayr al-qalāʼid fī sharḥ Jawāhir al-ʻaqāʼid
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-qasida-al-nuniyya-li-khidr-bak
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

- id: zubdat-al-qira-fi-sharh-umm-al-qura
  name:
    ar: زبدة القرى في شرح أم القرى
    en: Zubdat al-Qira fi Sharh Umm al-Qura
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - al-hamziyya-al-busiri
  sources:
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

- id: al-ramz-al-kamil-fi-sharh-al-dua-al-shamil
  name:
    ar: الرمز الكامل في شرح الدعاء الشامل
    en: al-Ramz al-Kamil fi Sharh al-Du'a al-Shamil
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/260
      for:
        - name
        - author
    - work: hadiyya
      at: 1/658
      for:
        - name
        - author
    - work: idah
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled
