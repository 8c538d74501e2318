id: musa-ibn-isa-al-kisrawi
name:
  ar: موسى بن عيسى الكسروي
  en: Musa ibn Isa al-Kisrawi
died: 3rd century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - موسى بن عيسى
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/44
    for:
      - name
    says:
      died: 186
  - work: hadiyya
    at: 2/477
    for:
      - name
    says:
      died: 186
review:
  status: model-labelled
