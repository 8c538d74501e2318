- id: al-itisam-bi-al-islam
  name:
    ar: الاعتصام بالإسلام
    en: al-I'tisam bi-l-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 115134
      publisher: مطبعة اللغتين
      year: 1402/1982
  review:
    status: model-labelled

- id: al-takhalli-an-al-taqlid
  name:
    ar: التخلي عن التقليد والتحلي بالأصل المفيد
    en: al-Takhalli an al-Taqlid
  genres:
    - creed
  prominence: 1
  aliases:
    full-title:
      - كتاب التوحيد المسمى التخلي عن التقليد والتحلي بالأصل المفيد
  editions:
    - shamela: 115133
      publisher: مطبعة الوراقة العصرية
      year: 1404/1984
  review:
    status: model-labelled
