- id: rijal-sahih-al-bukhari
  name:
    ar: رجال صحيح البخاري
    en: Rijal Sahih al-Bukhari
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - الهداية والإرشاد في معرفة أهل الثقة والسداد
  editions:
    - shamela: 10902
      editor: عبد الله الليثي
      publisher: دار المعرفة
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0398AbuNasrKalabadhi.HidayaWaIrshad
  review:
    status: model-labelled
