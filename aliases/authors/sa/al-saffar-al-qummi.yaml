id: al-saffar-al-qummi
name:
  ar: الصفار القمي
  en: al-Saffar al-Qummi
died: 290
prominence: 2
aliases:
  full:
    - محمد بن الحسن بن فروخ
  kunya:
    - أبو جعفر
  nisba:
    - الصفار
    - القمي
ids:
  lc: nr92027326
  tdv: kummi-muhammed-b-hasan
sources:
  - work: kahhala
    at: 9/208
    for:
      - died
  - work: hadiyya
    at: 2/24
    for:
      - name
      - died
  - work: tdv
    at: kummi-muhammed-b-hasan
    for:
      - died
review:
  status: model-labelled
