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
      place: بيروت
      year: 1407
      volumes: 2
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0398AbuNasrKalabadhi.HidayaWaIrshad
  sources:
    - work: idah
      at: 2/724
      for:
        - author
    - work: hadiyya
      at: 1/69
      for:
        - author
    - work: zirikli
      at: أبو نصر الكلاباذي
      for:
        - author
  review:
    status: model-labelled
