- id: al-manzum-wa-l-manthur-ibn-bunan-al-anbari
  name:
    ar: المنظوم والمنثور لابن بنان الأنباري
    en: al-Manzum wa-l-Manthur li-Ibn Bunan al-Anbari
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/273
      for:
        - name
        - author
  review:
    status: model-labelled
