- id: ahkam-al-idayn-ali-ibn-hasan-al-halabi
  name:
    ar: أحكام العيدين
    en: Ahkam al-Idayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26142
      publisher: المكتبة الإسلامية
      year: 1414/1993
  review:
    status: model-labelled
