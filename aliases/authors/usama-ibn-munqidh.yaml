id: usama-ibn-munqidh
name:
  ar: أسامة بن منقذ
  en: Usama ibn Munqidh
died: 584
prominence: 3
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
review:
  status: model-labelled
