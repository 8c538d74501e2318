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
  nisba:
    - النيسابوري
ids:
  openiti: 0260IbnShadhanAzdi
  tdv: ibn-sazan-en-nisaburi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
