- id: al-hadaiq-al-ghawali-fi-quba-wa-l-awali
  name:
    ar: الحدائق الغوالي في قبا والعوالي
    en: al-Hada'iq al-Ghawali fi Quba wa-l-Awali
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/134
      for:
        - author
      says:
        name: الحدائق الغوالي في المفاخرة بين قبا والعوالي
  review:
    status: model-labelled
