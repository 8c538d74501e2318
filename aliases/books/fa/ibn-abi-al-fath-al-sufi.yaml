- id: tashil-zij-ulugh-bak
  name:
    ar: تسهيل زيج ألغ بك
    en: Tashil Zij Ulugh Bak
    translit: Tashīl Zīj Ulugh Bak
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: muhammed-b-ebul-feth
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amal-al-musahhah
  name:
    ar: العمل المصحح بالربع المجنح
    en: al-Amal al-Musahhah bi-l-Rub al-Mujannah
    translit: al-ʻAmal al-muṣaḥḥaḥ bi-al-rubʻ al-mujannaḥ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: muhammed-b-ebul-feth
      for:
        - name
        - author
  review:
    status: model-labelled
