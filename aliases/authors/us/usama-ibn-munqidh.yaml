id: usama-ibn-munqidh
name:
  ar: أسامة بن منقذ
  en: Usama ibn Munqidh
  translit: Usāmah ibn Munqidh
born: 488
died: 584
prominence: 3
fields:
  - litterateur
  - poet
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
  - work: kahhala
    at: 2/225
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/196
    for:
      - born
      - died
  - work: zirikli
    at: ابن منقذ
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-munkiz
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
