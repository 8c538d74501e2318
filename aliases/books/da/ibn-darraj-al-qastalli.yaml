- id: diwan-ibn-darraj-al-qastalli
  name:
    ar: ديوان ابن دراج القسطلي
    en: Diwan Ibn Darraj al-Qastalli
    translit: Dīwān Ibn Darrāj al-Qasṭallī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0421IbnDarrajQastali.Diwan
  sources:
    - work: openiti
      at: 0421IbnDarrajQastali.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
