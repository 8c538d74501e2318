id: ali-zayn-al-abidin
name:
  ar: علي زين العابدين
  en: Ali Zayn al-Abidin
  translit: ʻAlī Zayn al-ʻĀbidīn
born: 38
died: 94 or 95
prominence: 4
regions:
  - hijaz
aliases:
  known-as:
    - زين العابدين
    - الإمام السجاد
  full:
    - علي بن الحسين بن علي بن أبي طالب
  laqab:
    - زين العابدين
    - السجاد
  nisba:
    - الهاشمي
ids:
  viaf: "81971228"
  lc: n84007864
  tdv: zeynelabidin
note: Son of al-Husayn and fourth Imam of the Twelver Shia, known for his piety and supplications.
sources:
  - work: taqrib
    at: "4715"
    for:
      - name
  - work: tdv
    at: zeynelabidin
    for:
      - born
    says:
      died: 94
review:
  status: model-labelled
