- id: maa-al-mushakkikin-fi-al-sunna
  name:
    ar: مع المشككين في السنة
    en: Ma'a al-Mushakkikin fi al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 169
  review:
    status: model-labelled
