- id: infaq-al-maysur
  name:
    ar: إنفاق الميسور في تاريخ بلاد التكرور
    en: Infaq al-Maysur
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إنفاق الميسور
  review:
    status: model-labelled
