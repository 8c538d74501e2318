- id: nasamat-al-ashar-fi-fadail-al-ashara-al-abrar
  name:
    ar: نسمات الأسحار في فضائل العشرة الأبرار
    en: Nasamat al-Ashar fi Fada'il al-Ashara al-Abrar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/83
      for:
        - name
        - author
  review:
    status: model-labelled
