id: hasan-al-sadr
name:
  ar: حسن الصدر
  en: Hasan al-Sadr
  translit: Ḥasan al-Ṣadr
died: 1354
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - historian
regions:
  - iraq
ids:
  openiti: 1354HasanSadr
sources:
  - work: openiti
    at: 1354HasanSadr
    for:
      - name
      - died
review:
  status: model-labelled
