- id: mawali-al-ashraf-wa-tabaqatuhum
  name:
    ar: موالي الأشراف وطبقاتهم
    en: Mawali al-Ashraf wa-Tabaqatuhum
    translit: Mawālī al-ashrāf wa-ṭabaqātuhum
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: idah
      at: 2/341
      for:
        - name
        - author
    - work: kahhala
      at: 11/92
      for:
        - name
        - author
  review:
    status: model-labelled
