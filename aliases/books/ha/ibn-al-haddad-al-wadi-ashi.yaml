- id: diwan-ibn-al-haddad-al-wadi-ashi
  name:
    ar: ديوان ابن الحداد الوادي آشي
    en: Diwan Ibn al-Haddad al-Wadi Ashi
    translit: Dīwān Ibn al-Ḥaddād al-Wādī Āshī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0480IbnHaddadQaysi.Diwan
  sources:
    - work: openiti
      at: 0480IbnHaddadQaysi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
