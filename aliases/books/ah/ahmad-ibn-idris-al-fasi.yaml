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
        - author
  review:
    status: model-labelled

- id: kimiya-al-yaqin
  name:
    ar: كيمياء اليقين
    en: Kimiya al-Yaqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/186
      for:
        - name
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruh-al-sunna
  name:
    ar: روح السنة
    en: Ruh al-Sunna
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/186
      for:
        - name
        - author
    - work: idah
      at: 1/586
      for:
        - name
        - author
  review:
    status: model-labelled
