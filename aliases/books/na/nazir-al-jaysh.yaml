- id: tamhid-al-qawaid
  name:
    ar: تمهيد القواعد بشرح تسهيل الفوائد
    en: Tamhid al-Qawa'id
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح التسهيل لناظر الجيش
  editions:
    - shamela: 16826
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0778NazirJaysh.TamhidQawacid
  review:
    status: model-labelled
