- id: aswaq-al-arab
  name:
    ar: أسواق العرب في الجاهلية والإسلام
    en: Aswaq al-Arab
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 9999
  review:
    status: model-labelled

- id: al-mujaz-fi-qawaid-al-lugha-al-arabiyya
  name:
    ar: الموجز في قواعد اللغة العربية
    en: al-Mujaz fi Qawa'id al-Lugha al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 8570
      publisher: دار الفكر
      place: بيروت
      year: 1424/2003
  review:
    status: model-labelled

- id: min-tarikh-al-nahw-al-arabi
  name:
    ar: من تاريخ النحو العربي
    en: Min Tarikh al-Nahw al-Arabi
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 9937
      publisher: مكتبة الفلاح
  ids:
    openiti: 1417SacidAfghani.MinTarikhNahwCarabi
  review:
    status: model-labelled
