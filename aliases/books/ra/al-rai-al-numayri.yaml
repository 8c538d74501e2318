- id: diwan-al-rai-al-numayri
  name:
    ar: ديوان الراعي النميري
    en: Diwan al-Ra'i al-Numayri
    translit: Dīwān al-Rāʻī al-Numayrī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0090RaciNumayriShacir.Diwan
  sources:
    - work: openiti
      at: 0090RaciNumayriShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
