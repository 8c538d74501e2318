id: muhammad-ibn-ali-al-dukkali
name:
  ar: محمد بن علي الدكالي
  en: Muhammad ibn Ali al-Dukkali
  translit: Muḥammad ibn ʻAlī al-Dukkālī
born: 1285
died: 1364
prominence: 2
fields:
  - historian
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - السلاوي
ids:
  tdv: dukkali-ebu-abdullah
sources:
  - work: kahhala
    at: 11/9
    for:
      - name
      - born
      - died
  - work: tdv
    at: dukkali-ebu-abdullah
    for:
      - name
review:
  status: model-labelled
