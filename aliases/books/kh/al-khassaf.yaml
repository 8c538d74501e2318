- id: adab-al-qadi-al-khassaf
  name:
    ar: أدب القاضي
    en: Adab al-Qadi
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - name
        - author
    - work: kahhala
      at: 2/35
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "259"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-awqaf-al-khassaf
  name:
    ar: أحكام الأوقاف
    en: Ahkam al-Awqaf
  genres:
    - hanafi-fiqh
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - author
    - work: kahhala
      at: 2/35
      for:
        - author
  review:
    status: model-labelled
