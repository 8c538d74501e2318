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
  ids:
    openiti: 0420IbnCabdAllahKhatibIskafi.DurratTanzil
  review:
    status: model-labelled
