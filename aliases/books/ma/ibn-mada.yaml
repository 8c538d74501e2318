- id: al-radd-ala-al-nuhat
  name:
    ar: الرد على النحاة
    en: al-Radd ala al-Nuhat
  genres:
    - grammar
  prominence: 2
  aliases:
    english-gloss:
      - Refutation of the Grammarians
  editions:
    - shamela: 37476
      editor: محمد إبراهيم البنا
      publisher: دار الاعتصام
  ids:
    openiti: 0592IbnCabdRahmanLakhmiQurtubi.RaddCalaNuhat
  review:
    status: model-labelled
