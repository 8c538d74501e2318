id: ali-ibn-al-husayn-al-bayhaqi
name:
  ar: علي بن الحسين البيهقي
  en: Ali ibn al-Husayn al-Bayhaqi
died: after 912
prominence: 1
school: hanafi
fields:
  - physician
aliases:
  full:
    - علي بن الحسين بن علي
  laqab:
    - علاء الدين
  nisba:
    - البيهقي
sources:
  - work: kahhala
    at: 7/75
    for:
      - name
      - school
    says:
      died: alive in 912
  - work: hadiyya
    at: 1/741
    for:
      - name
      - school
    says:
      died: about 912
review:
  status: model-labelled
