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
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Mukhtar."
  review:
    status: model-labelled
