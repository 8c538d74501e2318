- id: tanbih-al-umma-wa-tanzih-al-milla
  name:
    ar: تنبيه الأمة وتنزيه الملة
    en: Tanbih al-Umma wa-Tanzih al-Milla
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 4/16
      for:
        - name
        - author
  review:
    status: model-labelled
