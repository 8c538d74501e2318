id: abd-al-rahman-al-jami
name:
  ar: عبد الرحمن الجامي
  en: Abd al-Rahman al-Jami
  translit: ʻAbd al-Raḥmān al-Jāmī
born: 817
died: 898
prominence: 4
school: hanafi
tradition: sunni
fields:
  - poet
  - sufi
regions:
  - khurasan
aliases:
  known-as:
    - الجامي
    - ملا جامي
  full:
    - عبد الرحمن بن أحمد بن محمد
  laqab:
    - نور الدين
  nisba:
    - الجامي
    - النقشبندي
    - الحنفي
  regional:
    - Molla Cami
ids:
  openiti: 0898NurDinJami
  viaf: "90042997"
  lc: n79068673
  tdv: cami-abdurrahman
note: Persian poet, Naqshbandi Sufi and scholar of Timurid Herat.
sources:
  - work: kahhala
    at: 5/122
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/534
    for:
      - name
      - born
      - died
  - work: tdv
    at: cami-abdurrahman
    for:
      - name
      - died
review:
  status: model-labelled
