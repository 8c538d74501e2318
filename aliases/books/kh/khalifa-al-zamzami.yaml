- id: rawnaq-al-hisan-fi-fadail-al-hubshan
  name:
    ar: رونق الحسان في فضائل الحبشان
    en: Rawnaq al-Hisan fi Fada'il al-Hubshan
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 1/598
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-as-fi-fadail-zamzam-wa-siqayat-al-abbas
  name:
    ar: نشر الآس في فضائل زمزم وسقاية العباس
    en: Nashr al-As fi Fada'il Zamzam wa-Siqayat al-Abbas
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - author
      says:
        name: نشر الأنفاس في فضائل زمزم وسقاية العباس
  review:
    status: model-labelled
