- id: tarji-al-atyar
  name:
    ar: ترجيع الأطيار بمرقص الأشعار
    en: Tarji al-Atyar bi-Murqis al-Ash'ar
    translit: Tarjīʻ al-aṭyār bi-murqiṣ al-ashʻār
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: kahhala
      at: 5/198
      for:
        - name
        - author
  review:
    status: model-labelled
