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
      year: 1399/1979
  ids:
    openiti: 0592IbnCabdRahmanLakhmiQurtubi.RaddCalaNuhat
  sources:
    - work: kashf
      at: 1/839
      for:
        - name
        - author
    - work: hadiyya
      at: 1/88
      for:
        - name
        - author
  review:
    status: model-labelled
