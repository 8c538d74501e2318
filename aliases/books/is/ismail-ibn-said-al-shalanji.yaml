- id: fadail-al-shaykhayn
  name:
    ar: فضائل الشيخين
    en: Fada'il al-Shaykhayn
    translit: Faḍāʼil al-shaykhayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1276
      for:
        - name
        - author
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: kahhala
      at: 2/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-ismail-ibn-said-al-shalanji
  name:
    ar: البيان لإسماعيل بن سعيد الشالنجي
    en: al-Bayan li-Isma'il ibn Sa'id al-Shalanji
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/271
      for:
        - name
        - author
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
  review:
    status: model-labelled
