- id: nazurat-al-haqq
  name:
    ar: ناظورة الحق
    en: Nazurat al-Haqq
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-abna-al-dahr
  name:
    ar: إعلام أبناء الدهر بأحوال ما وراء النهر
    en: I'lam Abna al-Dahr bi-Ahwal Ma Wara'a al-Nahr
    translit: Iʻlām abnāʼ al-dahr bi-aḥwāl Mā Warāʼa al-Nahr
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/418
      for:
        - name
        - author
    - work: idah
      at: 1/100
      for:
        - name
        - author
    - work: kahhala
      at: 4/308
      for:
        - name
        - author
  review:
    status: model-labelled
