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
        - author
      says:
        name: اظهار حكمة الله في خلق الانسان
    - work: tdv
      at: mesihi-ebu-sehl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibb-al-kulli-abu-sahl-al-masihi
  name:
    ar: الطب الكلي لأبي سهل المسيحي
    en: al-Tibb al-Kulli li-Abi Sahl al-Masihi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 8/35
      for:
        - author
      says:
        name: كفاية الطب الكلي
    - work: hadiyya
      at: 1/806
      for:
        - author
      says:
        name: كفاية الطب الكلى
  review:
    status: model-labelled
