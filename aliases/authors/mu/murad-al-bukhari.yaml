id: murad-al-bukhari
name:
  ar: مراد البخاري
  en: Murad al-Bukhari
  translit: Murād al-Bukhārī
born: 1050
died: 1132
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - syria
  - anatolia
aliases:
  full:
    - محمد مراد بن علي بن داود
  nisba:
    - الحسيني
    - النقشبندي
ids:
  tdv: murad-buhari
sources:
  - work: kahhala
    at: 12/214
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/424
    for:
      - name
  - work: tdv
    at: murad-buhari
    for:
      - name
      - born
      - died
review:
  status: model-labelled
