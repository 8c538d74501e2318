id: al-baghandi-al-kabir
name:
  ar: الباغندي الكبير
  en: al-Baghandi al-Kabir
died: 283
prominence: 1
aliases:
  full:
    - محمد بن سليمان بن الحارث
  kunya:
    - أبو بكر
  nisba:
    - الباغندي
    - الواسطي
ids:
  shamela: 271
  openiti: 0283BaghandiKabir
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
