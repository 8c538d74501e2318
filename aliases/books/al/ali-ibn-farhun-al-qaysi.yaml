- id: lubb-al-lubab-fi-masail-al-hisab
  name:
    ar: لب اللباب في مسائل الحساب
    en: Lubb al-Lubab fi Masa'il al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/225
      for:
        - name
        - author
  review:
    status: model-labelled
