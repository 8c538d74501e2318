- id: al-durr-al-naqi-fi-fann-al-musiqa
  name:
    ar: الدر النقي في فن الموسيقى
    en: al-Durr al-Naqi fi Fann al-Musiqa
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
