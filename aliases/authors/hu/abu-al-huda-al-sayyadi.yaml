id: abu-al-huda-al-sayyadi
name:
  ar: أبو الهدى الصيادي
  en: Abu al-Huda al-Sayyadi
  translit: Abū al-Hudá al-Ṣayyādī
born: 1266
died: about 1328
prominence: 2
fields:
  - sufi
regions:
  - syria
  - anatolia
aliases:
  full:
    - محمد بن حسن وادي بن علي
  nisba:
    - الرفاعي
ids:
  openiti: 1328AbuHudaSayyadi
sources:
  - work: kahhala
    at: 9/226
    for:
      - name
      - born
    says:
      died: 1328
  - work: openiti
    at: 1328AbuHudaSayyadi
    for:
      - name
review:
  status: model-labelled
