- id: jawahir-min-aqwal-al-rasul
  name:
    ar: جواهر من أقوال الرسول
    en: Jawahir min Aqwal al-Rasul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37569
      publisher: دار الحرمين
      year: 2008 CE
  review:
    status: model-labelled

- id: hayat-al-tabiin
  name:
    ar: حياة التابعين
    en: Hayat al-Tabi'in
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37568
  review:
    status: model-labelled

- id: mawsuat-al-raqaiq-wa-al-adab
  name:
    ar: موسوعة الرقائق والأدب
    en: Mawsu'at al-Raqa'iq wa-l-Adab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 38154
  review:
    status: model-labelled
