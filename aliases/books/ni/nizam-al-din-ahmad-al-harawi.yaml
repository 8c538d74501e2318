- id: tabaqat-i-akbari
  name:
    ar: طبقات أكبري
    en: Tabaqat-i Akbari
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
