id: abd-al-majid-al-sharnubi
name:
  ar: عبد المجيد الشرنوبي
  en: Abd al-Majid al-Sharnubi
  translit: ʻAbd al-Majīd al-Sharnūbī
died: 1348
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد المجيد بن إبراهيم
  kunya:
    - أبو محمد
  nisba:
    - الأزهري
ids:
  tdv: sernubi
sources:
  - work: kahhala
    at: 6/167
    for:
      - name
      - died
  - work: tdv
    at: sernubi
    for:
      - name
review:
  status: model-labelled
