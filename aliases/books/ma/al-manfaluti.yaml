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
  ids:
    openiti: 1342MustafaLutfiManfaluti.Nazarat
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
  ids:
    openiti: 1342MustafaLutfiManfaluti.Cibarat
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
  ids:
    openiti: 1342MustafaLutfiManfaluti.Hijab
  review:
    status: model-labelled
