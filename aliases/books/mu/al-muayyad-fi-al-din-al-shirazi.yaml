- id: al-majalis-al-muayyadiyya
  name:
    ar: المجالس المؤيدية
    en: al-Majalis al-Mu'ayyadiyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 13/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirat-al-muayyad-fi-al-din
  name:
    ar: سيرة المؤيد في الدين
    en: Sirat al-Mu'ayyad fi al-Din
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 13/144
      for:
        - author
  review:
    status: model-labelled

- id: diwan-al-muayyad-fi-al-din-al-shirazi
  name:
    ar: ديوان المؤيد في الدين الشيرازي
    en: Diwan al-Mu'ayyad fi al-Din al-Shirazi
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mueyyed-fiddin
      for:
        - name
        - author
    - work: fihrist
      at: work_10378
      for:
        - name
        - author
  review:
    status: model-labelled
