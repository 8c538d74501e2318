- id: al-tadhkira-fi-ilm-usul-al-din
  name:
    ar: التذكرة في علم أصول الدين
    en: al-Tadhkira fi Ilm Usul al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nibras-fi-al-radd-ala-munkir-al-qiyas
  name:
    ar: النبراس في الرد على منكر القياس
    en: al-Nibras fi al-Radd ala Munkir al-Qiyas
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/262
      for:
        - name
        - author
  review:
    status: model-labelled
