id: farid-al-ansari
name:
  ar: فريد الأنصاري
  en: Farid al-Ansari
died: 1430
prominence: 2
regions:
  - morocco
ids:
  shamela: 2763
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
