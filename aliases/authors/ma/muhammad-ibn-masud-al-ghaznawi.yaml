id: muhammad-ibn-masud-al-ghaznawi
name:
  ar: محمد بن مسعود الغزنوي
  en: Muhammad ibn Mas'ud al-Ghaznawi
  translit: Muḥammad ibn Masʻūd al-Ghaznawī
died: 6th century
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - محمد بن مسعود
sources:
  - work: fihrist
    at: person_179740657
    for:
      - name
review:
  status: model-labelled
