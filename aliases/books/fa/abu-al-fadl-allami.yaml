- id: akbarnama
  name:
    ar: أكبر نامه
    en: Akbarnama
    translit: Akbar nāmah
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The History of Akbar
    english-gloss:
      - The Book of Akbar
  translations:
    - language: ru
      title: Акбар-наме
  sources:
    - work: fihrist
      at: work_20880
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ain-i-akbari
  name:
    ar: آئين أكبري
    en: A'in-i Akbari
    translit: Āʼīn-i Akbarī
  language: fa
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    english-title:
      - The Institutes of the Emperor Akber
    english-gloss:
      - The Institutes of Akbar
  relations:
    part-of:
      - akbarnama
  review:
    status: model-labelled

- id: iyar-i-danish
  name:
    ar: عيار دانش
    en: Iyar-i Danish
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_28
      for:
        - name
        - author
  review:
    status: model-labelled

- id: insha-abi-al-fadl
  name:
    ar: إنشاء أبي الفضل
    en: Insha Abi al-Fadl
    translit: Inshāʼ Abī al-Faḍl
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_127
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
