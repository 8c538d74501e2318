id: muhammad-nasuhi-al-uskudari
name:
  ar: محمد نصوحي الأسكداري
  en: Muhammad Nasuhi al-Uskudari
died: 1130
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد بن نصوح
  nisba:
    - الأسكداري
    - الخلوتي
  regional:
    - Nasûhî Mehmed Efendi
sources:
  - work: kahhala
    at: 12/80
    for:
      - name
      - died
  - work: hadiyya
    at: 2/314
    for:
      - name
      - died
review:
  status: model-labelled
