- id: al-durr-al-mudhish-al-bahi
  name:
    ar: الدر المدهش البهي في مناقب الشيخ سعد بن علي
    en: al-Durr al-Mudhish al-Bahi fi Manaqib al-Shaykh Sa'd ibn Ali
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/448
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-barqa-al-mushiqa-fi-ilbas-al-khirqa-al-aniqa
  name:
    ar: البرقة المشيقة في إلباس الخرقة الأنيقة
    en: al-Barqa al-Mushiqa fi Ilbas al-Khirqa al-Aniqa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 7/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/177
      for:
        - name
        - author
  review:
    status: model-labelled
