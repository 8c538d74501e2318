- id: hayat-al-bilad-fi-ilm-al-iqtisad
  name:
    ar: حياة البلاد في علم الاقتصاد
    en: Hayat al-Bilad fi Ilm al-Iqtisad
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: huquq-al-duwal
  name:
    ar: حقوق الدول
    en: Huquq al-Duwal
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/171
      for:
        - name
        - author
  review:
    status: model-labelled
