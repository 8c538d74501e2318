- id: ittifaq-al-mabani-wa-iftiraq-al-maani
  name:
    ar: اتفاق المباني وافتراق المعاني
    en: Ittifaq al-Mabani wa-Iftiraq al-Ma'ani
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7046
      editor: يحيى عبد الرؤوف جبر
      publisher: دار عمار
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0613IbnBaninDaqiqiNahwi.IttifaqMabani
  sources:
    - work: idah
      at: 1/22
      for:
        - name
        - author
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
  review:
    status: model-labelled
