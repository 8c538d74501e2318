- id: al-islam-wa-usul-al-hukm
  name:
    ar: الإسلام وأصول الحكم
    en: al-Islam wa-Usul al-Hukm
    translit: al-Islām wa-uṣūl al-ḥukm
  genres:
    - governance
  prominence: 3
  aliases:
    english-title:
      - Islam and the Foundations of Political Power
    english-gloss:
      - Islam and the Principles of Governance
      - Islam and the Foundations of Governance
  translations:
    - language: fr
      title: L'Islam et les fondements du pouvoir
    - language: de
      title: Der Islam und die Grundlagen der Herrschaft
    - language: tr
      title: İslam'da İktidarın Temelleri
  review:
    status: model-labelled
