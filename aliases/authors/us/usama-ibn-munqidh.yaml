id: usama-ibn-munqidh
name:
  ar: أسامة بن منقذ
  en: Usama ibn Munqidh
  translit: Usāmah ibn Munqidh
born: 488
died: 584
prominence: 3
regions:
  - syria
aliases:
  known-as:
    - ابن منقذ
  full:
    - أسامة بن مرشد بن علي
  kunya:
    - أبو المظفر
  laqab:
    - مؤيد الدولة
    - مجد الدين
  nisba:
    - الشيزري
    - الكناني
ids:
  shamela: 793
  openiti: 0584IbnMunqidhShayzari
  wikidata: Q451427
  tdv: ibn-munkiz
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
