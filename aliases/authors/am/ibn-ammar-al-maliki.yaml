id: ibn-ammar-al-maliki
name:
  ar: ابن عمار المالكي
  en: Ibn Ammar al-Maliki
died: 844
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن عمار بن محمد بن أحمد
  laqab:
    - شمس الدين
ids:
  shamela: 2559
  openiti: 0844ShamsDinMisri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
