- id: al-maqalat-al-jawhariyya
  name:
    ar: المقالات الجوهرية على المقامات الحريرية
    en: al-Maqalat al-Jawhariyya ala al-Maqamat al-Haririyya
    translit: al-Maqālāt al-jawharīyah ʻalá al-Maqāmāt al-Ḥarīrīyah
  genres:
    - literature
  prominence: 1
  relations:
    commentary-on:
      - maqamat-al-hariri
  sources:
    - work: hadiyya
      at: 1/358
      for:
        - name
        - author
    - work: kahhala
      at: 4/132
      for:
        - name
        - author
    - work: fihrist
      at: work_775
      for:
        - name
        - author
  review:
    status: model-labelled
