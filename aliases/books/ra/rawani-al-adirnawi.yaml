- id: ishratnamah
  name:
    ar: عشرت نامه
    en: Ishratnamah
    translit: ʻIshratnāmah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1141
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/226
      for:
        - name
        - author
    - work: tdv
      at: revani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-rawani-al-adirnawi
  name:
    ar: ديوان رواني الأدرنوي
    en: Diwan Rawani al-Adirnawi
    translit: Dīwān Rawānī al-Adirnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: revani
      for:
        - name
        - author
  review:
    status: model-labelled
