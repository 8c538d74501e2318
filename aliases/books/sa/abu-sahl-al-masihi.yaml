- id: al-mia-fi-al-tibb
  name:
    ar: المائة في الطب
    en: al-Mi'a fi al-Tibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1576
      for:
        - name
        - author
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-hikmat-allah-taala-fi-khalq-al-insan
  name:
    ar: إظهار حكمة الله تعالى في خلق الإنسان
    en: Izhar Hikmat Allah Ta'ala fi Khalq al-Insan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 8/35
      for:
        - name
        - author
    - work: tdv
      at: mesihi-ebu-sehl
      for:
        - name
        - author
  review:
    status: model-labelled
