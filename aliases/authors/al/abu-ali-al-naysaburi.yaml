id: abu-ali-al-naysaburi
name:
  ar: أبو علي النيسابوري
  en: Abu Ali al-Naysaburi
  translit: Abū ʻAlī al-Naysābūrī
died: 349
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - الحسين بن علي بن يزيد
ids:
  tdv: ebu-ali-en-nisaburi
sources:
  - work: kahhala
    at: 4/38
    for:
      - name
      - died
  - work: hadiyya
    at: 1/305
    for:
      - name
      - died
  - work: tdv
    at: ebu-ali-en-nisaburi
    for:
      - name
      - died
review:
  status: model-labelled
