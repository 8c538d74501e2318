- id: al-takmila-li-kitab-al-sila
  name:
    ar: التكملة لكتاب الصلة
    en: al-Takmila li-Kitab al-Sila
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6608
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
  review:
    status: model-labelled

- id: al-hulla-al-siyara
  name:
    ar: الحلة السيراء
    en: al-Hulla al-Siyara
  genres:
    - biography
    - literature
  prominence: 2
  editions:
    - shamela: 6630
  review:
    status: model-labelled
