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
sources:
  - work: takmila
    at: "10"
    for:
      - died
review:
  status: model-labelled
