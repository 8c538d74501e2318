id: ali-al-haddad-al-misri
name:
  ar: علي الحداد المصري
  en: Ali al-Haddad al-Misri
died: after 1040
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/190
    for:
      - name
    says:
      died: alive in 1040
  - work: hadiyya
    at: 1/755
    for:
      - name
review:
  status: model-labelled
