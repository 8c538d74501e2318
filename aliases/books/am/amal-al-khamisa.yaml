- id: kashf-al-ghumma-an-adillat-al-hijab
  name:
    ar: كشف الغمة عن أدلة الحجاب في الكتاب والسنة
    en: Kashf al-Ghumma an Adillat al-Hijab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 524
      year: 1442/2021
  review:
    status: model-labelled

- id: mukhtasar-kashf-al-ghumma-an-adillat-al-hijab
  name:
    ar: مختصر كشف الغمة عن أدلة الحجاب في الكتاب والسنة
    en: Mukhtasar Kashf al-Ghumma an Adillat al-Hijab
  role: abridger
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 556
      year: 1442/2021
  relations:
    abridgement-of:
      - kashf-al-ghumma-an-adillat-al-hijab
  review:
    status: model-labelled
