id: abd-al-qadir-al-wardighi
name:
  ar: عبد القادر الورديغي
  en: Abd al-Qadir al-Wardighi
  translit: ʻAbd al-Qādir al-Wardīghī
died: 1313
prominence: 1
school: maliki
fields:
  - jurist
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن عبد الكريم
  kunya:
    - أبو محمد
  nisba:
    - الشفشاوني
sources:
  - work: kahhala
    at: 5/290
    for:
      - name
      - died
  - work: hadiyya
    at: 1/604
    for:
      - name
      - died
review:
  status: model-labelled
