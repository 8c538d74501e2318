id: abu-nasr-al-kalwadhani
name:
  ar: أبو نصر الكلوذاني
  en: Abu Nasr al-Kalwadhani
  translit: Abū Naṣr al-Kalwadhānī
died: 4th century
prominence: 1
fields:
  - mathematician
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 10/232
    for:
      - name
    says:
      died: 372
  - work: hadiyya
    at: 2/55
    for:
      - name
    says:
      died: 386
review:
  status: model-labelled
