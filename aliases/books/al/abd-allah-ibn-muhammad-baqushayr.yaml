- id: qalaid-al-kharaid-wa-faraid-al-fawaid
  name:
    ar: قلائد الخرائد وفرائد الفوائد
    en: Qala'id al-Khara'id wa-Fara'id al-Fawa'id
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/117
      for:
        - name
        - author
    - work: hadiyya
      at: 1/472
      for:
        - author
    - work: idah
      at: 2/237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saada-wa-l-khayr
  name:
    ar: السعادة والخير في مناقب السادة بني قشير
    en: al-Sa'ada wa-l-Khayr fi Manaqib al-Sada Bani Qushayr
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/117
      for:
        - author
      says:
        name: السعادة والخير في مناقب السادة بني شقير
    - work: hadiyya
      at: 1/472
      for:
        - name
        - author
    - work: idah
      at: 2/303
      for:
        - name
        - author
  review:
    status: model-labelled
