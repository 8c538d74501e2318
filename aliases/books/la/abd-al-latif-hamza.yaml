- id: al-madkhal-fi-fann-al-tahrir-al-suhufi
  name:
    ar: المدخل في فن التحرير الصحفي
    en: al-Madkhal fi Fann al-Tahrir al-Suhufi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 11543
      publisher: الهيئة المصرية العامة للكتاب
      volumes: 1
  review:
    status: model-labelled
