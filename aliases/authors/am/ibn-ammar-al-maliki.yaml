id: ibn-ammar-al-maliki
name:
  ar: ابن عمار المالكي
  en: Ibn Ammar al-Maliki
born: 768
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
  - work: kahhala
    at: 11/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/194
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
