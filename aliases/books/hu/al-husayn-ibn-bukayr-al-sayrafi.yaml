- id: fadail-al-tasmiya-bi-ahmad-wa-muhammad
  name:
    ar: فضائل التسمية بأحمد ومحمد
    en: Fada'il al-Tasmiya bi-Ahmad wa-Muhammad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13135
      editor: أبو مريم مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411/1990
  ids:
    openiti: 0388IbnBukayrSayrafi.FadailTasmiyya
  sources:
    - work: openiti
      at: 0388IbnBukayrSayrafi.FadailTasmiyya
      for:
        - author
    - work: shamela
      at: "13135"
      for:
        - name
        - author
  review:
    status: model-labelled
