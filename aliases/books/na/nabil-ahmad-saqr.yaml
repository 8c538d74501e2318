- id: manhaj-al-imam-al-tahir-ibn-ashur-fi-al-tafsir
  name:
    ar: منهج الإمام الطاهر بن عاشور في التفسير
    en: Manhaj al-Imam al-Tahir ibn Ashur fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38095
      publisher: الدار المصرية
      place: القاهرة
      year: 1422/2001
  relations:
    study-of:
      - al-tahrir-wa-al-tanwir
  review:
    status: model-labelled
