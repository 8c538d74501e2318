id: muhammad-ibn-ali-al-sanusi
name:
  ar: محمد بن علي السنوسي
  en: Muhammad ibn Ali al-Sanusi
  translit: Muḥammad ibn ʻAlī al-Sanūsī
born: 1202
died: 1276
prominence: 3
regions:
  - maghrib
teachers:
  - ahmad-ibn-idris-al-fasi
aliases:
  known-as:
    - السنوسي الكبير
ids:
  tdv: senusi-muhammed-b-ali
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
