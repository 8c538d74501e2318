id: al-kisai
name:
  ar: الكسائي
  en: al-Kisa'i
  translit: al-Kisāʼī
born: about 120
died: 189
prominence: 3
regions:
  - iraq
aliases:
  full:
    - علي بن حمزة بن عبد الله
  kunya:
    - أبو الحسن
  nisba:
    - الكسائي
    - الكوفي
    - الأسدي
ids:
  shamela: 2504
  openiti: 0189IbnHamzaKisai
  wikidata: Q3814349
  tdv: kisai-ali-b-hamza
note: Kufan grammarian and one of the seven canonical Quran readers.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
