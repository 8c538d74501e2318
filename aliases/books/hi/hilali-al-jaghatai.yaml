- id: shah-wa-darwish
  name:
    ar: شاه ودرويش
    en: Shah wa-Darwish
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/233
      for:
        - name
        - author
    - work: fihrist
      at: work_9646
      for:
        - name
        - author
  review:
    status: model-labelled
