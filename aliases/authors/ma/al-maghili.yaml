id: al-maghili
name:
  ar: محمد بن عبد الكريم المغيلي
  en: Muhammad ibn Abd al-Karim al-Maghili
  translit: Muḥammad ibn ʻAbd al-Karīm al-Maghīlī
died: about 909
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - maghrib
  - west-africa
teachers:
  - abd-al-rahman-al-thaalibi
aliases:
  known-as:
    - المغيلي
  full:
    - محمد بن عبد الكريم بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المغيلي
    - التلمساني
    - المالكي
ids:
  lc: n85142428
  tdv: megili
sources:
  - work: kahhala
    at: 10/191
    for:
      - name
    says:
      died: 909
  - work: hadiyya
    at: 2/224
    for:
      - name
    says:
      died: 910
  - work: tdv
    at: megili
    for:
      - teachers
review:
  status: model-labelled
