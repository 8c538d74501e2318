id: al-lalakai
name:
  ar: اللالكائي
  en: al-Lalaka'i
  translit: al-Lālakāʼī
died: 418
prominence: 3
school: shafii
tradition: sunni
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 13/136
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/504
    for:
      - died
      - school
  - work: zirikli
    at: هبة الله بن زيد اللالكائي
    for:
      - name
      - died
  - work: tdv
    at: lalekai
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
