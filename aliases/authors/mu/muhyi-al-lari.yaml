id: muhyi-al-lari
name:
  ar: محيي اللاري
  en: Muhyi al-Lari
died: 933
prominence: 2
fields:
  - poet
regions:
  - iran
ids:
  tdv: muhyi-yi-lari
sources:
  - work: tdv
    at: muhyi-yi-lari
    for:
      - name
      - died
  - work: fihrist
    at: person_306119017
    for:
      - name
review:
  status: model-labelled
