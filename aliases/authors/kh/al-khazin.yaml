id: al-khazin
name:
  ar: الخازن
  en: al-Khazin
  translit: al-Khāzin
born: 678
died: 741
prominence: 3
school: shafii
tradition: sunni
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الشيحي
    - البغدادي
    - الشافعي
ids:
  shamela: 111
  openiti: 0741KhazinBaghdadi
  wikidata: Q17521123
  tdv: hazin-ali-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
