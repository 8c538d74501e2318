id: al-fadl-ibn-shadhan
name:
  ar: الفضل بن شاذان
  en: al-Fadl ibn Shadhan
died: 260
prominence: 2
tradition: twelver
regions:
  - khurasan
aliases:
  full:
    - الفضل بن شاذان بن الخليل
  nisba:
    - النيسابوري
ids:
  openiti: 0260IbnShadhanAzdi
  tdv: ibn-sazan-en-nisaburi
sources:
  - work: kahhala
    at: 8/69
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/817
    for:
      - name
      - died
  - work: tdv
    at: ibn-sazan-en-nisaburi
    for:
      - died
review:
  status: model-labelled
