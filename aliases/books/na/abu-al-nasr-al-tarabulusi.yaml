- id: bashair-al-nasr-bi-sahb-badr
  name:
    ar: بشائر النصر بصحب بدر
    en: Basha'ir al-Nasr bi-Sahb Badr
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 10/220
      for:
        - name
        - author
    - work: hadiyya
      at: 2/354
      for:
        - name
        - author
    - work: idah
      at: 1/183
      for:
        - name
        - author
  review:
    status: model-labelled
