- id: mashariq-al-shumus-fi-sharh-al-durus
  name:
    ar: مشارق الشموس في شرح الدروس
    en: Mashariq al-Shumus fi Sharh al-Durus
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-durus-al-shariyya
  sources:
    - work: kahhala
      at: 4/48
      for:
        - name
        - author
    - work: hadiyya
      at: 1/324
      for:
        - name
        - author
    - work: idah
      at: 2/485
      for:
        - name
        - author
  review:
    status: model-labelled
