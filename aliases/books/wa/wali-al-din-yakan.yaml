- id: al-malum-wa-l-majhul
  name:
    ar: المعلوم والمجهول
    en: al-Ma'lum wa-l-Majhul
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1339WaliDinYakin.MaclumWaMajhul
  sources:
    - work: kahhala
      at: 13/166
      for:
        - name
        - author
    - work: openiti
      at: 1339WaliDinYakin.MaclumWaMajhul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sahaif-al-sud
  name:
    ar: الصحائف السود
    en: al-Saha'if al-Sud
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1339WaliDinYakin.SahaifSud
  sources:
    - work: openiti
      at: 1339WaliDinYakin.SahaifSud
      for:
        - name
        - author
  review:
    status: model-labelled
