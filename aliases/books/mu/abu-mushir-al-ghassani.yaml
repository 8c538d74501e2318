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
  ids:
    openiti: 0218CabdAclaGhassani.Nuskha
  review:
    status: model-labelled
