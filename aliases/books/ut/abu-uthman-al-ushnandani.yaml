- id: maani-al-shir-li-al-ushnandani
  name:
    ar: معاني الشعر للأشنانداني
    en: Ma'ani al-Shi'r li-l-Ushnandani
    translit: Maʻānī al-shiʻr lil-Ushnāndānī
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0288Ushnandani.MacaniShicr
  sources:
    - work: kahhala
      at: 4/233
      for:
        - name
        - author
    - work: fihrist
      at: work_5444
      for:
        - name
        - author
    - work: openiti
      at: 0288Ushnandani.MacaniShicr
      for:
        - name
        - author
  review:
    status: model-labelled
