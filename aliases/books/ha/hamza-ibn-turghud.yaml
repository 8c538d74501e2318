- id: al-masalik-fi-al-maani-wa-al-bayan
  name:
    ar: المسالك في المعاني والبيان
    en: al-Masalik fi al-Ma'ani wa-l-Bayan
    translit: al-Masālik fī al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: tdv
      at: hamza-b-turgut-aydini
      for:
        - name
        - author
    - work: fihrist
      at: work_7636
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawadi-fi-sharh-al-masalik
  name:
    ar: الهوادي في شرح المسالك
    en: al-Hawadi fi Sharh al-Masalik
    translit: al-Hawādī fī sharḥ al-Masālik
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - al-masalik-fi-al-maani-wa-al-bayan
  sources:
    - work: tdv
      at: hamza-b-turgut-aydini
      for:
        - name
        - author
  review:
    status: model-labelled
