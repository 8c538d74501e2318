- id: al-nazarat
  name:
    ar: النظرات
    en: al-Nazarat
    translit: al-Naẓarāt
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11400
      publisher: دار الآفاق الجديدة
      year: 1402/1982
      volumes: 3
  ids:
    openiti: 1342MustafaLutfiManfaluti.Nazarat
  sources:
    - work: kahhala
      at: 12/272
      for:
        - name
        - author
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abarat
  name:
    ar: العبرات
    en: al-Abarat
    translit: al-ʻAbarāt
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 26382
      publisher: دار الهدى الوطنية
      place: بيروت
      volumes: 1
  ids:
    openiti: 1342MustafaLutfiManfaluti.Cibarat
  sources:
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hijab-al-manfaluti
  name:
    ar: الحجاب
    en: al-Hijab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 22274
      publisher: مكتبة الهداية
      year: 1412/1991
  ids:
    openiti: 1342MustafaLutfiManfaluti.Hijab
  review:
    status: model-labelled
