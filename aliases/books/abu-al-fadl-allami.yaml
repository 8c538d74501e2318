- id: akbarnama
  name:
    ar: أكبر نامه
    en: Akbarnama
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The History of Akbar
  review:
    status: model-labelled

- id: ain-i-akbari
  name:
    ar: آئين أكبري
    en: A'in-i Akbari
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Institutes of Akbar
  relations:
    part-of:
      - akbarnama
  review:
    status: model-labelled
