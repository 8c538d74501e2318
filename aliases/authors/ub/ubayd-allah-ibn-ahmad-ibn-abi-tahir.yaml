id: ubayd-allah-ibn-ahmad-ibn-abi-tahir
name:
  ar: عبيد الله بن أحمد بن أبي طاهر
  en: Ubayd Allah ibn Ahmad ibn Abi Tahir
died: 313
prominence: 1
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن أحمد
sources:
  - work: kahhala
    at: 6/236
    for:
      - name
      - died
  - work: hadiyya
    at: 1/646
    for:
      - name
    says:
      died: about 320
review:
  status: model-labelled
