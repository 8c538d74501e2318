- id: shamil-al-lugha
  name:
    ar: شامل اللغة
    en: Shamil al-Lugha
  language: ota
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 3/220
      for:
        - name
        - author
    - work: hadiyya
      at: 1/290
      for:
        - name
        - author
    - work: idah
      at: 2/39
      for:
        - name
        - author
  review:
    status: model-labelled
