id: abd-allah-al-harushi
name:
  ar: عبد الله الهاروشي
  en: Abd Allah al-Harushi
  translit: ʻAbd Allāh al-Hārūshī
died: 1175
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن محمد
  nisba:
    - الخياط
    - الفاسي
sources:
  - work: kahhala
    at: 6/118
    for:
      - name
      - died
  - work: hadiyya
    at: 1/484
    for:
      - name
review:
  status: model-labelled
