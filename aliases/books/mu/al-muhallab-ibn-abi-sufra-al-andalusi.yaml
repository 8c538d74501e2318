- id: al-mukhtasar-al-nasih
  name:
    ar: المختصر النصيح في تهذيب الكتاب الجامع الصحيح
    en: al-Mukhtasar al-Nasih
  role: abridger
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 37837
      editor: أحمد بن فارس السلوم
      publisher: دار التوحيد
      year: 1430/2009
      volumes: 4
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0435MuhallabAndalusi.MukhtasarNasih
  sources:
    - work: openiti
      at: 0435MuhallabAndalusi.MukhtasarNasih
      for:
        - author
    - work: shamela
      at: "37837"
      for:
        - name
        - author
  review:
    status: model-labelled
