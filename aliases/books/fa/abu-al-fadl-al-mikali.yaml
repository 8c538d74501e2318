- id: fadail-al-muluk-li-al-mikali
  name:
    ar: فضائل الملوك للميكالي
    en: Fada'il al-Muluk li-l-Mikali
    translit: Faḍāʼil al-mulūk lil-Mīkālī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1278
      for:
        - name
        - author
    - work: hadiyya
      at: 1/648
      for:
        - name
        - author
    - work: kahhala
      at: 6/237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: makhzan-al-balagha
  name:
    ar: مخزن البلاغة
    en: Makhzan al-Balagha
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/237
      for:
        - name
        - author
    - work: kashf
      at: 2/1639
      for:
        - name
        - author
  review:
    status: model-labelled
