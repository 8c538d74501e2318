- id: abu-al-hawl-qala-li
  name:
    ar: أبو الهول قال لي
    en: Abu al-Hawl Qala Li
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/171
      for:
        - name
        - author
  review:
    status: model-labelled
