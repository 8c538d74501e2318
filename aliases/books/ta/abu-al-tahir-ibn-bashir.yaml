- id: al-tanbih-ala-mabadi-al-tawjih
  name:
    ar: التنبيه على مبادئ التوجيه
    en: al-Tanbih ala Mabadi al-Tawjih
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 121378
      editor: محمد بلحسان
      publisher: دار ابن حزم
      place: بيروت
      year: 1428/2007
      volumes: 2
  ids:
    openiti: 0536AbuTahirTanukhi.Tanbih
  sources:
    - work: kahhala
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhhib-ala-al-tahdhib
  name:
    ar: التذهيب على التهذيب
    en: al-Tadhhib ala al-Tahdhib
    translit: al-Tadhhīb ʻalá al-Tahdhīb
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled
