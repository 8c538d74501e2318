- id: ma-yajuzu-li-al-shair-fi-al-darura
  name:
    ar: ما يجوز للشاعر في الضرورة
    en: Ma Yajuzu li-l-Sha'ir fi al-Darura
  genres:
    - grammar
    - literature
  prominence: 2
  editions:
    - shamela: 36088
      editor: رمضان عبد التواب وصلاح الدين الهادي
      publisher: دار العروبة
      place: الكويت
      volumes: 1
  ids:
    openiti: 0412IbnJacfarQayruwani.MaYajuziLiShacir
  sources:
    - work: kahhala
      at: 9/148
      for:
        - author
  review:
    status: model-labelled
