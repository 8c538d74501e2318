- id: al-shafiya-fi-nazm-al-kafiya
  name:
    ar: الشافية في نظم الكافية
    en: al-Shafiya fi Nazm al-Kafiya
    translit: al-Shāfiyah fī naẓm al-Kāfiyah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/300
      for:
        - name
        - author
    - work: idah
      at: 2/38
      for:
        - name
        - author
    - work: kahhala
      at: 11/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shams-al-mafakhir
  name:
    ar: شمس المفاخر
    en: Shams al-Mafakhir
    translit: Shams al-mafākhir
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: bahsi--bahsiyye
      for:
        - name
        - author
  review:
    status: model-labelled
