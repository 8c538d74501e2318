- id: al-durr-al-nazim-fi-mawlid-al-nabi-al-karim
  name:
    ar: الدر النظيم في مولد النبي الكريم
    en: al-Durr al-Nazim fi Mawlid al-Nabi al-Karim
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 7/278
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: idah
      at: 1/454
      for:
        - name
        - author
  review:
    status: model-labelled
