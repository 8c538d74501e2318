id: abu-muslim-al-bahlani
name:
  ar: أبو مسلم البهلاني
  en: Abu Muslim al-Bahlani
died: 1339
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - east-africa
aliases:
  full:
    - ناصر بن سالم
  nisba:
    - الرواحي
ids:
  openiti: 1338AbuMuslimBahlani
sources:
  - work: kahhala
    at: 13/70
    says:
      died: 1334
review:
  status: model-labelled
