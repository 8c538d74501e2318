- id: al-siraj-al-wahhaj-li-idah-ma-yalzam-al-hajj
  name:
    ar: السراج الوهاج لإيضاح ما يلزم الحاج
    en: al-Siraj al-Wahhaj li-Idah Ma Yalzam al-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 4/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-hijaziyya-khalil-al-thamin
  name:
    ar: الرحلة الحجازية لخليل الثمين
    en: al-Rihla al-Hijaziyya li-Khalil al-Thamin
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/109
      for:
        - name
        - author
  review:
    status: model-labelled
