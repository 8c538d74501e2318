- id: ayyuha-al-akh-fi-sharh-ayyuha-al-walad
  name:
    ar: أيها الأخ في شرح أيها الولد
    en: Ayyuha al-Akh fi Sharh Ayyuha al-Walad
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - ayyuha-al-walad
  sources:
    - work: kahhala
      at: 5/121
      for:
        - name
        - author
    - work: hadiyya
      at: 1/553
      for:
        - name
        - author
    - work: idah
      at: 1/161
      for:
        - name
        - author
  review:
    status: model-labelled
