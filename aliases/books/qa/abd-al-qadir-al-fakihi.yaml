- id: manahij-al-akhlaq-al-saniyya
  name:
    ar: مناهج الأخلاق السنية في مباهج الأخلاق السنية
    en: Manahij al-Akhlaq al-Saniyya fi Mabahij al-Akhlaq al-Sunniyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/598
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-lataif-fi-mahasin-al-taif
  name:
    ar: عقود اللطائف في محاسن الطائف
    en: Uqud al-Lata'if fi Mahasin al-Ta'if
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: idah
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled
