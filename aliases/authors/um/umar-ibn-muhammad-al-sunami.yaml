id: umar-ibn-muhammad-al-sunami
name:
  ar: عمر بن محمد السنامي
  en: Umar ibn Muhammad al-Sunami
died: 734
prominence: 1
school: hanafi
aliases:
  full:
    - عمر بن محمد بن عوض
  nisba:
    - السنامي
ids:
  shamela: 1740
sources:
  - work: zirikli
    at: السنامي
    for:
      - name
    says:
      died: 696
  - work: shamela
    for:
      - died
review:
  status: model-labelled
