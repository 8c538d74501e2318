id: abd-al-rahman-al-shayzari
name:
  ar: عبد الرحمن بن نصر الشيزري
  en: Abd al-Rahman ibn Nasr al-Shayzari
died: about 590
prominence: 2
aliases:
  known-as:
    - الشيزري
    - عبد الرحمن بن نصر الشيرزي
  full:
    - عبد الرحمن بن نصر بن عبد الله
  laqab:
    - جلال الدين
  nisba:
    - الشيزري
ids:
  shamela: 622
  openiti: 0590IbnNasrJalalDinShayzari
  wikidata: Q124747883
  tdv: seyzeri-celaleddin
sources:
  - work: tdv
    at: seyzeri-celaleddin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
