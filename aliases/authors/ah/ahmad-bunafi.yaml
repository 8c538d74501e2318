id: ahmad-bunafi
name:
  ar: أحمد بونافع
  en: Ahmad Bunafi
died: 1260
prominence: 1
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن عبد القادر بن أحمد بن علي
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 2/120
    for:
      - name
      - died
review:
  status: model-labelled
