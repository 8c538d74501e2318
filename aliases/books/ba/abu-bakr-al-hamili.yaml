- id: durr-al-muhtadi-wa-dhukhr-al-muqtadi
  name:
    ar: در المهتدي وذخر المقتدي
    en: Durr al-Muhtadi wa-Dhukhr al-Muqtadi
  genres:
    - hanafi-fiqh
  prominence: 1
  aliases:
    popular-name:
      - الهاملية
  editions:
    - shamela: 628
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  relations:
    versification-of:
      - bidayat-al-mubtadi
  sources:
    - work: idah
      at: 1/452
      for:
        - name
        - author
    - work: hadiyya
      at: 1/235
      for:
        - name
        - author
  review:
    status: model-labelled
