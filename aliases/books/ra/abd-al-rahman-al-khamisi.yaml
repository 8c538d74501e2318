- id: maa-al-mushakkikin-fi-al-sunna
  name:
    ar: مع المشككين في السنة
    en: Ma'a al-Mushakkikin fi al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 169
      editor: فاروق يحيى محمد الحاج
  review:
    status: model-labelled
