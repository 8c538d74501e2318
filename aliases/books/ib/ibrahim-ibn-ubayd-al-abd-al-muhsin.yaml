- id: tadhkirat-uli-al-nuha-wa-al-irfan
  name:
    ar: تذكرة أولي النهى والعرفان بأيام الله الواحد الديان وذكر حوادث الزمان
    en: Tadhkirat Uli al-Nuha wa-l-Irfan
  genres:
    - history
  prominence: 1
  aliases:
    short-title:
      - تذكرة أولي النهى والعرفان
  editions:
    - shamela: 145210
      publisher: مكتبة الرشد
      place: الرياض
      year: 1428/2007
      volumes: 8
  ids:
    openiti: 1425IbrahimIbnCubaydAlCabdMuhsin.TadhkiraUliNahy
  review:
    status: model-labelled
