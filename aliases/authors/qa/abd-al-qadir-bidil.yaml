id: abd-al-qadir-bidil
name:
  ar: عبد القادر بيدل
  en: Abd al-Qadir Bidil
  translit: ʻAbd al-Qādir Bīdil
born: 1054
died: 1133
prominence: 3
fields:
  - poet
regions:
  - south-asia
aliases:
  known-as:
    - بيدل الدهلوي
ids:
  viaf: "57523601"
  tdv: bidil
sources:
  - work: hadiyya
    at: 1/603
    for:
      - name
      - died
  - work: tdv
    at: bidil
    for:
      - died
review:
  status: model-labelled
