- id: anwar-al-yaqin-fi-fadail-amir-al-muminin
  name:
    ar: أنوار اليقين في فضائل أمير المؤمنين
    en: Anwar al-Yaqin fi Fada'il Amir al-Mu'minin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: idah
      at: 1/147
      for:
        - name
        - author
  review:
    status: model-labelled
