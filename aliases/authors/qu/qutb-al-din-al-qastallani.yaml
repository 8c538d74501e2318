id: qutb-al-din-al-qastallani
name:
  ar: قطب الدين القسطلاني
  en: Qutb al-Din al-Qastallani
  translit: Quṭb al-Dīn al-Qasṭallānī
born: 614
died: 686
prominence: 2
school: shafii
fields:
  - traditionist
  - sufi
regions:
  - hijaz
  - egypt
aliases:
  full:
    - محمد بن أحمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - التوزري
ids:
  tdv: kastallani-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/299
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/135
    for:
      - name
      - born
      - died
  - work: tdv
    at: kastallani-muhammed-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
