id: bint-al-huda-al-sadr
name:
  ar: بنت الهدى الصدر
  en: Bint al-Huda al-Sadr
died: 1400
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  ism:
    - آمنة
review:
  status: model-labelled
