- id: jami-al-durar-li-muhsin-al-qaysari
  name:
    ar: جامع الدرر لمحسن القيصري
    en: Jami al-Durar li-Muhsin al-Qaysari
    translit: Jāmiʻ al-durar li-Muḥsin al-Qayṣarī
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: tdv
      at: muhsin-i-kayseri
      for:
        - name
        - author
  review:
    status: model-labelled
