- id: al-iman-bayna-al-salaf-wa-al-mutakallimin
  name:
    ar: الإيمان بين السلف والمتكلمين
    en: al-Iman bayna al-Salaf wa-l-Mutakallimin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7563
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1423/2002
  review:
    status: model-labelled

- id: al-bayhaqi-wa-mawqifuhu-min-al-ilahiyyat
  name:
    ar: البيهقي وموقفه من الإلهيات
    en: al-Bayhaqi wa-Mawqifuhu min al-Ilahiyyat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7570
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
  review:
    status: model-labelled
