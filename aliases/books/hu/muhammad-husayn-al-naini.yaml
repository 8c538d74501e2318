- id: tanbih-al-umma-wa-tanzih-al-milla
  name:
    ar: تنبيه الأمة وتنزيه الملة
    en: Tanbih al-Umma wa-Tanzih al-Milla
  language: fa
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
