- id: al-kawakib-al-durriyya-fi-sharh-mutammimat-al-ajurrumiyya
  name:
    ar: الكواكب الدرية في شرح متممة الآجرومية
    en: al-Kawakib al-Durriyya fi Sharh Mutammimat al-Ajurrumiyya
    translit: al-Kawākib al-durrīyah fī sharḥ Mutammimat al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mutammimat-al-ajurrumiyya
  sources:
    - work: idah
      at: 2/390
      for:
        - name
        - author
    - work: kahhala
      at: 8/273
      for:
        - name
        - author
  review:
    status: model-labelled
