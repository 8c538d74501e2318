id: ahmad-ibn-dawud-al-judhami
name:
  ar: أحمد بن داود الجذامي
  en: Ahmad ibn Dawud al-Judhami
born: 527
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
  - work: kahhala
    at: 1/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/89
    for:
      - name
    says:
      died: 598
  - work: shamela
    for:
      - died
review:
  status: model-labelled
