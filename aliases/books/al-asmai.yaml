- id: al-asmaiyyat
  name:
    ar: الأصمعيات
    en: al-Asma'iyyat
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 6905
  review:
    status: model-labelled

- id: fuhulat-al-shuara
  name:
    ar: فحولة الشعراء
    en: Fuhulat al-Shu'ara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1597
  review:
    status: model-labelled
