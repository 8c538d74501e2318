id: muhammad-ibn-ali-al-sanusi
name:
  ar: محمد بن علي السنوسي
  en: Muhammad ibn Ali al-Sanusi
  translit: Muḥammad ibn ʻAlī al-Sanūsī
born: 1202
died: 1276
prominence: 3
fields:
  - sufi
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
  - work: kahhala
    at: 11/14
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/400
    for:
      - name
      - died
  - work: tdv
    at: senusi-muhammed-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
