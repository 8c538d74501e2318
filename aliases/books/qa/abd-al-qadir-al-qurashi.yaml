- id: al-jawahir-al-mudiyya
  name:
    ar: الجواهر المضية في طبقات الحنفية
    en: al-Jawahir al-Mudiyya
    translit: al-Jawāhir al-muḍīyah fī ṭabaqāt al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الجواهر المضية
  editions:
    - shamela: 1163
      editor: عبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1413/1993
      volumes: 5
      canonical: true
      reason: Abd al-Fattah al-Hulw's critical edition.
    - shamela: 6725
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1332
      volumes: 2
  sources:
    - work: kashf
      at: 1/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: kahhala
      at: 5/302
      for:
        - name
        - author
  review:
    status: model-labelled
