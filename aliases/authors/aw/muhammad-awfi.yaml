id: muhammad-awfi
name:
  ar: محمد عوفي
  en: Muhammad Awfi
died: about 630
prominence: 2
regions:
  - south-asia
aliases:
  laqab:
    - سديد الدين
ids:
  viaf: "59962391"
  tdv: avfi
sources:
  - work: tdv
    at: avfi
    for:
      - name
review:
  status: model-labelled
