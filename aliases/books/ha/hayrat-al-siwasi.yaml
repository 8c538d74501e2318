- id: riyad-al-kutaba-wa-hiyad-al-udaba
  name:
    ar: رياض الكتباء وحياض الأدباء
    en: Riyad al-Kutaba wa-Hiyad al-Udaba
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/455
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/602
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
