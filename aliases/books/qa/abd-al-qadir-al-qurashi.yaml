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
      editor: الحلو
      canonical: true
      reason: Abd al-Fattah al-Hulw's critical edition.
    - shamela: 6725
      publisher: النظامية
  review:
    status: model-labelled
