id: al-tatai
name:
  ar: التتائي
  en: al-Tata'i
died: 942
prominence: 2
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن إبراهيم بن خليل
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  shamela: 3027
  openiti: 0942KhalilTatai
  tdv: tetai
sources:
  - work: kahhala
    at: 8/194
    for:
      - name
      - school
  - work: hadiyya
    at: 2/236
    for:
      - name
      - died
      - school
  - work: tdv
    at: tetai
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
