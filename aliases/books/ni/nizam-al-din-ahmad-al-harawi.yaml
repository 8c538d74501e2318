- id: tabaqat-i-akbari
  name:
    ar: طبقات أكبري
    en: Tabaqat-i Akbari
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/78
      for:
        - name
        - author
  review:
    status: model-labelled
