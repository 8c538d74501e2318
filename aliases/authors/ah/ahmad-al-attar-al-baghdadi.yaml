id: ahmad-al-attar-al-baghdadi
name:
  ar: أحمد العطار البغدادي
  en: Ahmad al-Attar al-Baghdadi
born: 1128
died: 1215
prominence: 1
tradition: twelver
fields:
  - poet
  - jurist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن علي بن سيف الدين
  nisba:
    - الحسني
    - البغدادي
sources:
  - work: kahhala
    at: 2/131
    for:
      - name
      - born
      - died
review:
  status: model-labelled
