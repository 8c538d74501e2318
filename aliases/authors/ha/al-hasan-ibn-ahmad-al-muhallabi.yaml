id: al-hasan-ibn-ahmad-al-muhallabi
name:
  ar: الحسن بن أحمد المهلبي
  en: al-Hasan ibn Ahmad al-Muhallabi
died: 380
prominence: 1
regions:
  - egypt
aliases:
  full:
    - الحسن بن أحمد
  nisba:
    - المهلبي
ids:
  shamela: 1942
  openiti: 0380Muhallabi
sources:
  - work: hadiyya
    at: 1/272
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
