id: abu-al-muayyad-al-khwarizmi
name:
  ar: أبو المؤيد الخوارزمي
  en: Abu al-Mu'ayyad al-Khwarizmi
born: 593
died: 655 or 665
prominence: 2
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - central-asia
  - iraq
aliases:
  full:
    - محمد بن محمود بن محمد بن حسن
  kunya:
    - أبو المؤيد
  nisba:
    - الخوارزمي
sources:
  - work: kahhala
    at: 12/5
    for:
      - name
      - born
      - school
    says:
      died: 655
review:
  status: model-labelled
