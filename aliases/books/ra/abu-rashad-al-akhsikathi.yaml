- id: al-zawaid-fi-sharh-saqt-al-zand
  name:
    ar: الزوائد في شرح سقط الزند
    en: al-Zawa'id fi Sharh Saqt al-Zand
    translit: al-Zawāʼid fī sharḥ Saqṭ al-zand
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - saqt-al-zand
  sources:
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 2/144
      for:
        - author
      says:
        name: شرح ديوان سقط الزند
  review:
    status: model-labelled
