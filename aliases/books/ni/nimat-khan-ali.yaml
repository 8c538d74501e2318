- id: waqai-nimat-khan
  name:
    ar: وقائع نعمت خان
    en: Waqa'i Ni'mat Khan
  language: fa
  genres:
    - history
  prominence: 1
  review:
    status: model-labelled

- id: husn-va-ishq-li-nimat-khan-ali
  name:
    ar: حسن وعشق لنعمت خان عالي
    en: Husn va Ishq li-Ni'mat Khan Ali
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_20841
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: jangnamah-li-nimat-khan-ali
  name:
    ar: جنگنامه لنعمت خان عالي
    en: Jangnamah li-Ni'mat Khan Ali
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_21074
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
