id: abd-al-latif-al-ashmawi
name:
  ar: عبد اللطيف العشماوي
  en: Abd al-Latif al-Ashmawi
  translit: ʻAbd al-Laṭīf al-ʻAshmāwī
died: after 1086
prominence: 1
school: maliki
aliases:
  full:
    - عبد اللطيف بن شرف الدين
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 6/9
    for:
      - name
    says:
      died: alive in 1086
  - work: hadiyya
    at: 1/618
    for:
      - name
review:
  status: model-labelled
