- id: durrat-al-tanzil
  name:
    ar: درة التنزيل وغرة التأويل
    en: Durrat al-Tanzil
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - درة التنزيل
  editions:
    - shamela: 1340
      editor: محمد مصطفى آيدين
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1422/2001
  ids:
    openiti: 0420IbnCabdAllahKhatibIskafi.DurratTanzil
  sources:
    - work: kahhala
      at: 10/211
      for:
        - name
        - author
  review:
    status: model-labelled
