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

- id: al-jami-fi-al-qiraat-al-ashr-nasr-ibn-abd-al-aziz-al-farisi
  name:
    ar: الجامع في القراءات العشر لنصر بن عبد العزيز الفارسي
    en: al-Jami fi al-Qira'at al-Ashr li-Nasr ibn Abd al-Aziz al-Farisi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/90
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
  review:
    status: model-labelled
