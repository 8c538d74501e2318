id: abd-al-qadir-al-tabari
name:
  ar: عبد القادر الطبري
  en: Abd al-Qadir al-Tabari
  translit: ʻAbd al-Qādir al-Ṭabarī
born: 976
died: 1033
prominence: 2
school: shafii
fields:
  - historian
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن محمد بن يحيى
  laqab:
    - محيي الدين
  nisba:
    - الحسيني
    - المكي
ids:
  tdv: taberi-abdulkadir-b-muhammed
sources:
  - work: kahhala
    at: 5/303
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/600
    for:
      - name
      - born
      - died
  - work: tdv
    at: taberi-abdulkadir-b-muhammed
    for:
      - name
      - died
  - work: fihrist
    at: person_90054658
    for:
      - name
review:
  status: model-labelled
