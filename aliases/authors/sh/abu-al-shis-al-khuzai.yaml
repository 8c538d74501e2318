id: abu-al-shis-al-khuzai
name:
  ar: أبو الشيص الخزاعي
  en: Abu al-Shis al-Khuza'i
  translit: Abū al-Shīṣ al-Khuzāʻī
died: 196
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  ism:
    - محمد
ids:
  openiti: 0200AbuShis
sources:
  - work: kahhala
    at: 11/23
    for:
      - name
      - died
  - work: openiti
    at: 0200AbuShis
    for:
      - name
review:
  status: model-labelled
