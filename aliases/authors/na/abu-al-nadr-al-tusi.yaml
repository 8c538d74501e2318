id: abu-al-nadr-al-tusi
name:
  ar: أبو النضر الطوسي
  en: Abu al-Nadr al-Tusi
  translit: Abū al-Naḍr al-Ṭūsī
died: 344
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن محمد بن يوسف
ids:
  tdv: ebun-nadr-et-tusi
sources:
  - work: kahhala
    at: 11/311
    for:
      - name
      - died
  - work: hadiyya
    at: 2/41
    for:
      - name
      - died
  - work: tdv
    at: ebun-nadr-et-tusi
    for:
      - name
      - died
review:
  status: model-labelled
