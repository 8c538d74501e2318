- id: mawahib-al-afham
  name:
    ar: مواهب الأفهام في شرح شرائع الإسلام
    en: Mawahib al-Afham fi Sharh Shara'i al-Islam
    translit: Mawāhib al-afhām fī sharḥ Sharāʼiʻ al-Islām
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: hadiyya
      at: 2/485
      for:
        - author
      says:
        name: مواهب الافهام شرح تبصرة العلامة
    - work: kahhala
      at: 12/56
      for:
        - name
        - author
  review:
    status: model-labelled
