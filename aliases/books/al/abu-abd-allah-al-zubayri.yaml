- id: al-istishara-wa-al-istikhara
  name:
    ar: الاستشارة والاستخارة
    en: al-Istishara wa-l-Istikhara
    translit: al-Istishārah wa-al-istikhārah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1389
      for:
        - author
      says:
        name: كتاب الاستخارة والاستشارة
    - work: hadiyya
      at: 1/373
      for:
        - author
      says:
        name: كتاب الاستخارة والاستشارة
    - work: kahhala
      at: 1/237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: satr-al-awra-abu-abd-allah-al-zubayri
  name:
    ar: ستر العورة لأبي عبد الله الزبيري
    en: Satr al-Awra li-Abi Abd Allah al-Zubayri
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/179
      for:
        - name
        - author
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
  review:
    status: model-labelled
