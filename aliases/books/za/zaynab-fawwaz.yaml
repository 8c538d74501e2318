- id: al-durr-al-manthur-fi-tabaqat-rabbat-al-khudur
  name:
    ar: الدر المنثور في طبقات ربات الخدور
    en: al-Durr al-Manthur fi Tabaqat Rabbat al-Khudur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9229
      publisher: مطبعة بولاق
      year: 1312
  ids:
    openiti: 1332ZaynabFawwaz.DurrManthur
  sources:
    - work: kahhala
      at: 4/198
      for:
        - author
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
  review:
    status: model-labelled
