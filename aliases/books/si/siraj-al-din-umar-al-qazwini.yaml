- id: al-kashf-ala-al-kashshaf
  name:
    ar: الكشف على الكشاف
    en: al-Kashf ala al-Kashshaf
    translit: al-Kashf ʻalá al-Kashshāf
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: kahhala
      at: 7/289
      for:
        - name
        - author
  review:
    status: model-labelled
