id: abd-al-jabbar-ibn-akbar
name:
  ar: عبد الجبار ابن عكبر
  en: Abd al-Jabbar Ibn Akbar
  translit: ʻAbd al-Jabbār Ibn ʻAkbar
died: 681 or 680
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  full:
    - عبد الجبار بن عبد الخالق بن محمد
  kunya:
    - أبو محمد
  laqab:
    - جلال الدين
  nisba:
    - العكبري
sources:
  - work: kahhala
    at: 5/80
    for:
      - name
    says:
      died: 681
  - work: hadiyya
    at: 1/499
    for:
      - name
    says:
      died: 680
review:
  status: model-labelled
