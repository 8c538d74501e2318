- id: asma-al-sahab-wa-al-riyah-wa-al-amtar
  name:
    ar: أسماء السحاب والرياح والأمطار
    en: Asma al-Sahab wa-l-Riyah wa-l-Amtar
    translit: Asmāʼ al-saḥāb wa-al-riyāḥ wa-al-amṭār
  genres:
    - philology
  prominence: 1
  sources:
    - work: idah
      at: 2/267
      for:
        - name
        - author
    - work: kahhala
      at: 1/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanmiq-al-akhbar
  name:
    ar: تنميق الأخبار
    en: Tanmiq al-Akhbar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/34
      for:
        - name
        - author
    - work: kashf
      at: 1/501
      for:
        - name
        - author
  review:
    status: model-labelled
