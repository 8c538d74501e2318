id: yunus-al-aythawi
name:
  ar: يونس العيثاوي
  en: Yunus al-Aythawi
  translit: Yūnus al-ʻAythāwī
died: 976 or 978
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يونس بن عبد الوهاب بن أحمد
  laqab:
    - شرف الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 13/349
    for:
      - name
    says:
      died: 976
  - work: hadiyya
    at: 2/573
    for:
      - name
    says:
      died: 978
review:
  status: model-labelled
