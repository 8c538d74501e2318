id: abu-amr-al-kashshi
name:
  ar: أبو عمرو الكشي
  en: Abu Amr al-Kashshi
  translit: Abū ʻAmr al-Kashshī
died: about 340
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - محمد بن عمر بن عبد العزيز
ids:
  openiti: 0329IbnCumarKashshi
sources:
  - work: kahhala
    at: 11/85
    for:
      - name
    says:
      died: 340
  - work: hadiyya
    at: 2/22
    for:
      - name
  - work: openiti
    at: 0329IbnCumarKashshi
    for:
      - name
review:
  status: model-labelled
