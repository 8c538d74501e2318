- id: al-sira-al-fikri-fi-al-adab-al-suri
  name:
    ar: الصراع الفكري في الأدب السوري
    en: al-Sira al-Fikri fi al-Adab al-Suri
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fajiat-hubb
  name:
    ar: فاجعة حب
    en: Faji'at Hubb
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/20
      for:
        - name
        - author
  review:
    status: model-labelled
