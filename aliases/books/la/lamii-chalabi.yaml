- id: sharaf-al-insan
  name:
    ar: شرف الإنسان
    en: Sharaf al-Insan
    translit: Sharaf al-insān
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_23430
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: guy-va-chawgan-li-lamii-chalabi
  name:
    ar: كوي وجوكان للامعي جلبي
    en: Guy va Chawgan li-Lami'i Chalabi
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1524
      for:
        - name
        - author
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
    - work: fihrist
      at: work_23419
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ibratnuma-lamii-chalabi
  name:
    ar: عبرت نما
    en: Ibrat'numa
    translit: ʻIbratʼnumā
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_10191
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
