id: ahmad-ibn-dawud-al-judhami
name:
  ar: أحمد بن داود الجذامي
  en: Ahmad ibn Dawud al-Judhami
died: 597
prominence: 1
regions:
  - andalus
aliases:
  full:
    - أحمد بن داود
  nisba:
    - الجذامي
ids:
  shamela: 2837
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
