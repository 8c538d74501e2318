- id: al-durra-al-bayda-fi-bayan-ahkam-al-sharia-al-gharra
  name:
    ar: الدرة البيضاء في بيان أحكام الشريعة الغراء
    en: al-Durra al-Bayda fi Bayan Ahkam al-Shari'a al-Gharra
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/276
      for:
        - name
        - author
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
    - work: idah
      at: 1/457
      for:
        - name
        - author
  review:
    status: model-labelled
