id: al-baghandi-al-saghir
name:
  ar: الباغندي الصغير
  en: al-Baghandi al-Saghir
born: 210
died: 312
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن الباغندي
  full:
    - محمد بن محمد بن سليمان بن الحارث
  kunya:
    - أبو بكر
  nisba:
    - الباغندي
    - الواسطي
    - الأزدي
ids:
  shamela: 1271
  openiti: 0312BaghandiSaghir
  tdv: ibnul-bagandi
sources:
  - work: kahhala
    at: 11/220
    for:
      - born
      - died
  - work: tdv
    at: ibnul-bagandi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
