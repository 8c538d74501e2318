- id: simt-al-nujum-al-awali
  name:
    ar: سمط النجوم العوالي في أنباء الأوائل والتوالي
    en: Simt al-Nujum al-Awali
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - سمط النجوم العوالي
  editions:
    - shamela: 6617
      publisher: دار الكتب العلمية
  ids:
    openiti: 1111CabdMalikCasimi.SamtNujum
  review:
    status: model-labelled
