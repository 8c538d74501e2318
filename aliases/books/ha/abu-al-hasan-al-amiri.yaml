- id: al-ilam-bi-manaqib-al-islam
  name:
    ar: الإعلام بمناقب الإسلام
    en: al-I'lam bi-Manaqib al-Islam
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: al-amad-ala-al-abad
  name:
    ar: الأمد على الأبد
    en: al-Amad ala al-Abad
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - A Muslim Philosopher on the Soul and Its Fate
  sources:
    - work: kashf
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled
