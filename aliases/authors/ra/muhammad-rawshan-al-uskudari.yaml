id: muhammad-rawshan-al-uskudari
name:
  ar: محمد روشن الأسكداري
  en: Muhammad Rawshan al-Uskudari
died: 1309
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد روشن بن عبد الرحمن
  nisba:
    - الأسكداري
    - الجلوتي
sources:
  - work: kahhala
    at: 10/154
    for:
      - name
      - died
  - work: hadiyya
    at: 2/390
    for:
      - name
      - died
review:
  status: model-labelled
