id: abd-al-haqq-al-badisi
name:
  ar: عبد الحق البادسي
  en: Abd al-Haqq al-Badisi
  translit: ʻAbd al-Ḥaqq al-Bādisī
died: after 722
prominence: 2
fields:
  - sufi
  - historian
regions:
  - morocco
aliases:
  full:
    - عبد الحق بن إسماعيل بن أحمد
  kunya:
    - أبو محمد
ids:
  tdv: badisi
sources:
  - work: kahhala
    at: 5/91
    for:
      - name
    says:
      died: alive in 722
  - work: tdv
    at: badisi
    for:
      - name
review:
  status: model-labelled
