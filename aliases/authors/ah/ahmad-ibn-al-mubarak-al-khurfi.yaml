id: ahmad-ibn-al-mubarak-al-khurfi
name:
  ar: أحمد بن المبارك الخرفي
  en: Ahmad ibn al-Mubarak al-Khurfi
died: 664
prominence: 1
school: shafii
fields:
  - grammarian
  - jurist
regions:
  - jazira
aliases:
  full:
    - أحمد بن المبارك بن نوفل
  kunya:
    - أبو العباس
  laqab:
    - تقي الدين
sources:
  - work: kahhala
    at: 2/57
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/97
    for:
      - name
      - died
review:
  status: model-labelled
