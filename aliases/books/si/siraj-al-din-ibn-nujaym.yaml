- id: al-nahr-al-faiq
  name:
    ar: النهر الفائق شرح كنز الدقائق
    en: al-Nahr al-Fa'iq
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - النهر الفائق
  editions:
    - shamela: 13620
      editor: أحمد عزو عناية
      publisher: دار الكتب العلمية
      year: 1422/2002
      volumes: 3
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 1005SirajDinIbnNujaym.NahrFaiq
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: kahhala
      at: 7/271
      for:
        - author
  review:
    status: model-labelled
