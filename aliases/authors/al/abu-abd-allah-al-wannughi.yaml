id: abu-abd-allah-al-wannughi
name:
  ar: أبو عبد الله الوانوغي
  en: Abu Abd Allah al-Wannughi
  translit: Abū ʻAbd Allāh al-Wānnūghī
died: 819
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن عثمان
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 8/289
    for:
      - name
      - died
  - work: hadiyya
    at: 2/183
    for:
      - name
      - died
review:
  status: model-labelled
