id: al-lalakai
name:
  ar: اللالكائي
  en: al-Lalaka'i
  translit: al-Lālakāʼī
died: 418
prominence: 3
school: shafii
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - هبة الله بن الحسن بن منصور
  kunya:
    - أبو القاسم
  nisba:
    - اللالكائي
    - الطبري
    - الرازي
    - الشافعي
ids:
  shamela: 144
  openiti: 0418HibatAllahLalikai
  wikidata: Q12191961
  tdv: lalekai
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
