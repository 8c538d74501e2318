- id: al-tahdhib-fi-sharh-al-jami-al-saghir
  name:
    ar: التهذيب في شرح الجامع الصغير
    en: al-Tahdhib fi Sharh al-Jami al-Saghir
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-shaybani
  sources:
    - work: hadiyya
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled
