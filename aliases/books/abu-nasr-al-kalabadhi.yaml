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
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled
