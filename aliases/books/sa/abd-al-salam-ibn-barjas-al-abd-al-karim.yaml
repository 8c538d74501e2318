- id: darurat-al-ihtimam-bi-al-sunan-al-nabawiyya
  name:
    ar: ضرورة الاهتمام بالسنن النبوية
    en: Darurat al-Ihtimam bi-l-Sunan al-Nabawiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17441
      publisher: دار المنار
      place: الرياض
      year: 1414
  review:
    status: model-labelled

- id: munasahat-al-imam-wahb-ibn-munabbih
  name:
    ar: مناصحة الإمام وهب بن منبه لرجل تأثر بالخوارج
    en: Munasahat al-Imam Wahb ibn Munabbih
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6556
      publisher: مكتبة ابن قتيبة
      year: 1419
  review:
    status: model-labelled
