- id: nasihat-al-ikhwan-bi-lisan-al-iman
  name:
    ar: نصيحة الإخوان بلسان الإيمان
    en: Nasihat al-Ikhwan bi-Lisan al-Iman
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/287
      for:
        - name
        - author
    - work: idah
      at: 2/652
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-li-tanwir-al-afkar
  name:
    ar: كشف الأسرار لتنوير الأفكار
    en: Kashf al-Asrar li-Tanwir al-Afkar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/287
      for:
        - name
        - author
  review:
    status: model-labelled
