- id: adab-al-qadi-al-khassaf
  name:
    ar: أدب القاضي
    en: Adab al-Qadi
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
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
  review:
    status: model-labelled
