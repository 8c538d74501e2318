- id: hadaiq-al-fusul-wa-jawahir-al-usul
  name:
    ar: حدائق الفصول وجواهر الأصول
    en: Hada'iq al-Fusul wa-Jawahir al-Usul
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-murtad-wa-nuzhat-al-furrad
  name:
    ar: روضة المرتاض ونزهة الفراض
    en: Rawdat al-Murtad wa-Nuzhat al-Furrad
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/99
      for:
        - name
        - author
  review:
    status: model-labelled
