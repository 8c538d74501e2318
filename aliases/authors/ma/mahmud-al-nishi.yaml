id: mahmud-al-nishi
name:
  ar: محمود النيشي
  en: Mahmud al-Nishi
died: 1223
prominence: 1
school: hanafi
fields:
  - astronomer
regions:
  - anatolia
aliases:
  full:
    - محمود بن الحسن
  kunya:
    - أبو الصلاح
  nisba:
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 12/158
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/417
    for:
      - name
      - died
      - school
review:
  status: model-labelled
