id: abd-al-majid-ibn-nasuh
name:
  ar: عبد المجيد بن نصوح
  en: Abd al-Majid ibn Nasuh
  translit: ʻAbd al-Majīd ibn Naṣūḥ
died: 996 or 960
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد المجيد بن نصوح بن إسرائيل
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 6/171
    for:
      - name
    says:
      died: 996
  - work: hadiyya
    at: 1/620
    for:
      - name
    says:
      died: 960
  - work: fihrist
    at: person_13160789565502680663
    for:
      - name
review:
  status: model-labelled
