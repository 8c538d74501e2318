- id: al-nahij-li-l-qiraat-bi-ashhar-al-riwayat
  name:
    ar: الناهج للقراءات بأشهر الروايات
    en: al-Nahij li-l-Qira'at bi-Ashhar al-Riwayat
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 12/111
      for:
        - name
        - author
    - work: hadiyya
      at: 2/78
      for:
        - name
        - author
    - work: idah
      at: 2/617
      for:
        - name
        - author
  review:
    status: model-labelled
