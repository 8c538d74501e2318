- id: anis-al-zuwwar
  name:
    ar: أنيس الزوار
    en: Anis al-Zuwwar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/187
      for:
        - name
        - author
  review:
    status: model-labelled
