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
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 1005SirajDinIbnNujaym.NahrFaiq
  review:
    status: model-labelled
