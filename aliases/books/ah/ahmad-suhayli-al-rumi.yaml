- id: ajaib-al-maathir-wa-gharaib-al-nawadir
  name:
    ar: عجائب المآثر وغرائب النوادر
    en: Aja'ib al-Ma'athir wa-Ghara'ib al-Nawadir
    translit: ʻAjāʼib al-maʼāthir wa-gharāʼib al-nawādir
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: tdv
      at: suheyli-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
