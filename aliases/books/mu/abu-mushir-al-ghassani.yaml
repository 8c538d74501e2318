- id: nuskhat-abi-mushir
  name:
    ar: نسخة أبي مسهر وغيره
    en: Nuskhat Abi Mushir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13185
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1410
  ids:
    openiti: 0218CabdAclaGhassani.Nuskha
  sources:
    - work: openiti
      at: 0218CabdAclaGhassani.Nuskha
      for:
        - author
    - work: shamela
      at: "13185"
      for:
        - author
  review:
    status: model-labelled
