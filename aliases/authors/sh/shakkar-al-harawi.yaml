id: shakkar-al-harawi
name:
  ar: شكر الهروي
  en: Shakkar al-Harawi
  translit: Shakkar al-Harawī
died: 303
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن المنذر بن سعيد
  kunya:
    - أبو عبد الرحمن
  nisba:
    - السلمي
sources:
  - work: kahhala
    at: 12/50
    for:
      - name
      - died
  - work: hadiyya
    at: 2/25
    for:
      - name
      - died
review:
  status: model-labelled
