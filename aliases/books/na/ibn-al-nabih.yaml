- id: diwan-ibn-al-nabih
  name:
    ar: ديوان ابن النبيه
    en: Diwan Ibn al-Nabih
    translit: Dīwān Ibn al-Nabīh
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0619IbnNabih.Diwan
  sources:
    - work: fihrist
      at: work_20776
      for:
        - name
        - author
    - work: openiti
      at: 0619IbnNabih.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
