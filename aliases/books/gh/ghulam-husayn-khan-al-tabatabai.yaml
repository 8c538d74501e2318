- id: siyar-al-mutaakhkhirin
  name:
    ar: سير المتأخرين
    en: Siyar al-Muta'akhkhirin
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_9519
      for:
        - name
        - author
  review:
    status: model-labelled
