id: abu-al-hasan-ibn-hayyawayh
name:
  ar: أبو الحسن ابن حيويه
  en: Abu al-Hasan Ibn Hayyawayh
died: 366
prominence: 1
school: shafii
regions:
  - egypt
teachers:
  - al-nasai
aliases:
  full:
    - محمد بن عبد الله بن زكريا بن حيويه
  kunya:
    - أبو الحسن
  nisba:
    - النيسابوري
    - المصري
ids:
  shamela: 403
  openiti: 0366IbnCabdAllahNaysaburi
sources:
  - work: kahhala
    at: 10/215
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
