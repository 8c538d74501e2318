id: taha-jabir-al-alwani
name:
  ar: طه جابر العلواني
  en: Taha Jabir al-Alwani
died: 1437
prominence: 2
aliases:
  full:
    - طه جابر فياض العلواني
ids:
  shamela: 984
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
