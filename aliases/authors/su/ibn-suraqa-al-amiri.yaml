id: ibn-suraqa-al-amiri
name:
  ar: ابن سراقة العامري
  en: Ibn Suraqa al-Amiri
  translit: Ibn Surāqah al-ʻĀmirī
died: about 410
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - محمد بن يحيى بن سراقة
  kunya:
    - أبو الحسن
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 12/102
    for:
      - name
    says:
      died: alive in 411
  - work: hadiyya
    at: 2/60
    for:
      - name
    says:
      died: 410
review:
  status: model-labelled
