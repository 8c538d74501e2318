- id: al-daris-fi-tarikh-al-madaris
  name:
    ar: الدارس في تاريخ المدارس
    en: al-Daris fi Tarikh al-Madaris
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 8880
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      year: 1410/1990
  ids:
    openiti: 0927Nucaymi.DarisFiMadaris
  sources:
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
  review:
    status: model-labelled
