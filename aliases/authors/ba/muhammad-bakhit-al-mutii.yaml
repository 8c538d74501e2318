id: muhammad-bakhit-al-mutii
name:
  ar: محمد بخيت المطيعي
  en: Muhammad Bakhit al-Muti'i
  translit: Muḥammad Bakhīt al-Muṭīʻī
born: 1271
died: 1354
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بخيت بن حسين
sources:
  - work: kahhala
    at: 9/98
    for:
      - name
      - born
      - died
review:
  status: model-labelled
