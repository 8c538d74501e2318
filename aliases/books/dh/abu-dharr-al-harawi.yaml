- id: juz-fihi-ahadith-min-masmuat-abi-dharr-al-harawi
  name:
    ar: جزء فيه أحاديث من مسموعات أبي ذر الهروي
    en: Juz fihi Ahadith min Masmu'at Abi Dharr al-Harawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9855
  ids:
    openiti: 0434IbnAhmadHarawi.Masmucat
  review:
    status: model-labelled

- id: fawaid-abi-dharr-al-harawi
  name:
    ar: فوائد أبي ذر الهروي
    en: Fawa'id Abi Dharr al-Harawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13143
      publisher: مكتبة الرشد
  ids:
    openiti: 0434IbnAhmadHarawi.Fawaid
  review:
    status: model-labelled
