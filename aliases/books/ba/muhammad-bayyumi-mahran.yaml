- id: dirasat-fi-tarikh-al-arab-al-qadim
  name:
    ar: دراسات في تاريخ العرب القديم
    en: Dirasat fi Tarikh al-Arab al-Qadim
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 12007
      publisher: دار المعرفة الجامعية
  review:
    status: model-labelled
