id: abd-al-qadir-mulla-huwaysh
name:
  ar: عبد القادر ملا حويش
  en: Abd al-Qadir Mulla Huwaysh
born: 1298
died: 1398
prominence: 1
aliases:
  known-as:
    - ملا حويش
  nisba:
    - العاني
ids:
  shamela: 1324
sources:
  - work: takmila
    at: "699"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
