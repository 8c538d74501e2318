- id: tahdhib-al-atwar-fi-ajaib-al-amsar
  name:
    ar: تهذيب الأطوار في عجائب الأمصار
    en: Tahdhib al-Atwar fi Aja'ib al-Amsar
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/425
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-adam-suhbat-abna-al-zaman
  name:
    ar: عقود الجمان في عدم صحبة أبناء الزمان
    en: Uqud al-Juman fi Adam Suhbat Abna al-Zaman
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/425
      for:
        - name
        - author
  review:
    status: model-labelled
