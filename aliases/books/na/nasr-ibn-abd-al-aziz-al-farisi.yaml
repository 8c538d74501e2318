- id: majlis-min-imla-al-farisi
  name:
    ar: مجلس من إملاء الفارسي ومجلسان من إملاء البخاري
    en: Majlis min Imla al-Farisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30388
  ids:
    openiti: 0461AbuHusaynFarisi.Majlis
  sources:
    - work: openiti
      at: 0461AbuHusaynFarisi.Majlis
      for:
        - author
    - work: shamela
      at: "30388"
      for:
        - name
        - author
  review:
    status: model-labelled
