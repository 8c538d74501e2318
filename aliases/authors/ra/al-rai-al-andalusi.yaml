id: al-rai-al-andalusi
name:
  ar: الراعي الأندلسي
  en: al-Ra'i al-Andalusi
  translit: al-Rāʻī al-Andalusī
born: 782
died: 853
prominence: 2
school: maliki
fields:
  - grammarian
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد بن إسماعيل
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الغرناطي
ids:
  tdv: rai-el-endelusi
sources:
  - work: kahhala
    at: 9/54
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 11/271
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/198
    for:
      - name
      - born
      - died
  - work: tdv
    at: rai-el-endelusi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
