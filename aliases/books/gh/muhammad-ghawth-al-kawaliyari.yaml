- id: awrad-i-ghawthiyyah
  name:
    ar: أوراد غوثيه
    en: Awrad-i Ghawthiyyah
    translit: Awrād-i Ghawthīyah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/247
      for:
        - name
        - author
    - work: kahhala
      at: 11/113
      for:
        - name
        - author
    - work: fihrist
      at: work_10546
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-jawahir-al-khams
  name:
    ar: الجواهر الخمس
    en: al-Jawahir al-Khams
    translit: al-Jawāhir al-khams
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/614
      for:
        - name
        - author
    - work: hadiyya
      at: 2/247
      for:
        - name
        - author
    - work: kahhala
      at: 9/282
      for:
        - name
        - author
    - work: tdv
      at: gavs-muhammed
      for:
        - name
        - author
    - work: fihrist
      at: work_2226
      for:
        - name
        - author
  review:
    status: model-labelled
