- id: al-maqsad-al-sharif-wa-al-manza-al-latif
  name:
    ar: المقصد الشريف والمنزع اللطيف في ذكر صلحاء الريف
    en: al-Maqsad al-Sharif wa-l-Manza al-Latif fi Dhikr Sulaha al-Rif
    translit: al-Maqṣad al-sharīf wa-al-manzaʻ al-laṭīf fī dhikr ṣulaḥāʼ al-Rīf
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/91
      for:
        - name
        - author
  review:
    status: model-labelled
