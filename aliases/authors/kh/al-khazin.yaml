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
fields:
  - exegete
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
  - work: kahhala
    at: 7/177
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/718
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: hazin-ali-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
