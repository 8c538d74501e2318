id: al-budayri-al-hallaq
name:
  ar: البديري الحلاق
  en: al-Budayri al-Hallaq
died: after 1175
prominence: 2
regions:
  - syria
aliases:
  full:
    - أحمد بن بدير
  laqab:
    - شهاب الدين
ids:
  shamela: 750
  openiti: 1175AhmadBudayri
sources:
  - work: kahhala
    at: 1/173
    for:
      - name
    says:
      died: alive in 1176
  - work: zirikli
    at: البديري
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
