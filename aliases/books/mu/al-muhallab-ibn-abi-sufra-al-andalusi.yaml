- id: al-mukhtasar-al-nasih
  name:
    ar: المختصر النصيح في تهذيب الكتاب الجامع الصحيح
    en: al-Mukhtasar al-Nasih
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 37837
      editor: أحمد بن فارس السلوم
      publisher: دار التوحيد
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0435MuhallabAndalusi.MukhtasarNasih
  review:
    status: model-labelled
