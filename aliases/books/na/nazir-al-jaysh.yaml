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
      publisher: دار السلام
      place: القاهرة
      year: 1428
      volumes: 11
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0778NazirJaysh.TamhidQawacid
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - author
  review:
    status: model-labelled
