id: muhammad-ibn-murad-al-muradi
name:
  ar: محمد بن مراد المرادي
  en: Muhammad ibn Murad al-Muradi
  translit: Muḥammad ibn Murād al-Murādī
born: 1094
died: 1169
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن مراد بن علي
  nisba:
    - الحسيني
    - النقشبندي
sources:
  - work: kahhala
    at: 12/11
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/330
    for:
      - name
      - born
      - died
review:
  status: model-labelled
