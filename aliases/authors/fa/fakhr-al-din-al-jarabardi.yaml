id: fakhr-al-din-al-jarabardi
name:
  ar: فخر الدين الجاربردي
  en: Fakhr al-Din al-Jarabardi
  translit: Fakhr al-Dīn al-Jārabardī
died: 746
prominence: 3
school: shafii
fields:
  - grammarian
regions:
  - iran
aliases:
  full:
    - أحمد بن الحسن بن يوسف
  kunya:
    - أبو المكارم
  regional:
    - Çârperdî
ids:
  tdv: carperdi
sources:
  - work: kahhala
    at: 1/198
    for:
      - name
      - died
  - work: tdv
    at: carperdi
    for:
      - name
      - died
  - work: fihrist
    at: person_56395703
    for:
      - name
  - work: fihrist
    at: person_60541917
    for:
      - name
review:
  status: model-labelled
