- id: al-iqd-al-nafis
  name:
    ar: العقد النفيس في نظم جواهر التدريس
    en: al-Iqd al-Nafis fi Nazm Jawahir al-Tadris
    translit: al-ʻIqd al-nafīs fī naẓm jawāhir al-tadrīs
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/186
      for:
        - name
        - author
    - work: kahhala
      at: 1/158
      for:
        - name
        - author
  review:
    status: model-labelled
