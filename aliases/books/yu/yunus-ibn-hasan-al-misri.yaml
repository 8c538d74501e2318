- id: ghayat-al-sarair-wa-ayat-al-basair
  name:
    ar: غايات السرائر وآيات البصائر
    en: Ghayat al-Sara'ir wa-Ayat al-Basa'ir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/347
      for:
        - name
        - author
    - work: hadiyya
      at: 2/573
      for:
        - name
        - author
    - work: idah
      at: 2/135
      for:
        - name
        - author
  review:
    status: model-labelled
