id: abd-allah-ibn-mahmud-al-tustari
name:
  ar: عبد الله بن محمود التستري
  en: Abd Allah ibn Mahmud al-Tustari
died: 997
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن محمود بن السعيد
  laqab:
    - شهاب الدين
  nisba:
    - التستري
    - الخراساني
sources:
  - work: kahhala
    at: 6/146
    for:
      - name
      - died
review:
  status: model-labelled
