- id: wasatiyyat-ahl-al-sunna-bayna-al-firaq
  name:
    ar: وسطية أهل السنة بين الفرق
    en: Wasatiyyat Ahl al-Sunna bayna al-Firaq
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 7334
      publisher: دار الراية
      year: 1415/1994
  review:
    status: model-labelled
