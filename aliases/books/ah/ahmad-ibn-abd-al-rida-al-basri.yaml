- id: adab-al-munazara-ahmad-ibn-abd-al-rida-al-basri
  name:
    ar: آداب المناظرة لأحمد بن عبد الرضا البصري
    en: Adab al-Munazara li-Ahmad ibn Abd al-Rida al-Basri
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 1/273
      for:
        - name
        - author
  review:
    status: model-labelled
