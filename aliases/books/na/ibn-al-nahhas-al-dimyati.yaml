- id: tanbih-al-ghafilin-an-amal-al-jahilin
  name:
    ar: تنبيه الغافلين عن أعمال الجاهلين
    en: Tanbih al-Ghafilin an A'mal al-Jahilin
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 35453
  ids:
    openiti: 0814IbnNahhas.TanbihGhafilin
  review:
    status: model-labelled
