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
      publisher: دار العروبة
  ids:
    openiti: 0412IbnJacfarQayruwani.MaYajuziLiShacir
  review:
    status: model-labelled
