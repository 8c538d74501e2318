id: hatif-al-isfahani
name:
  ar: هاتف الأصفهاني
  en: Hatif al-Isfahani
died: 1198
prominence: 2
regions:
  - iran
aliases:
  ism:
    - أحمد
ids:
  viaf: "9100689"
  tdv: hatif-i-isfahani
sources:
  - work: tdv
    at: hatif-i-isfahani
    for:
      - name
      - died
review:
  status: model-labelled
