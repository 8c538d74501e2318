- id: tanwir-al-absar
  name:
    ar: تنوير الأبصار وجامع البحار
    en: Tanwir al-Absar
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تنوير الأبصار
  note: Shamela has the text only inside al-Durr al-Mukhtar (row 14250).
  review:
    status: model-labelled
