- id: nadim-al-khatir-wa-anis-al-musafir
  name:
    ar: نديم الخاطر وأنيس المسافر
    en: Nadim al-Khatir wa-Anis al-Musafir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/55
      for:
        - name
        - author
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: idah
      at: 2/633
      for:
        - name
        - author
  review:
    status: model-labelled
