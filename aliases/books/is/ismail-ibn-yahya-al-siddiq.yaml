- id: al-sumut-al-mukallala
  name:
    ar: السموط المكللة بأحاديث شرعية الجهر بالبسملة
    en: al-Sumut al-Mukallala bi-Ahadith Shar'iyyat al-Jahr bi-l-Basmala
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 2/300
      for:
        - name
        - author
  review:
    status: model-labelled
