- id: al-islam-wa-usul-al-hukm
  name:
    ar: الإسلام وأصول الحكم
    en: al-Islam wa Usul al-Hukm
  genres:
    - governance
  prominence: 3
  aliases:
    english-title:
      - Islam and the Foundations of Political Power
  review:
    status: model-labelled
