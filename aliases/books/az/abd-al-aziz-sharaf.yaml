- id: fann-al-maqal-al-suhufi-fi-adab-taha-husayn
  name:
    ar: فن المقال الصحفي في أدب طه حسين
    en: Fann al-Maqal al-Suhufi fi Adab Taha Husayn
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10003
      publisher: الهيئة المصرية العامة للكتاب
      volumes: 1
  review:
    status: model-labelled
