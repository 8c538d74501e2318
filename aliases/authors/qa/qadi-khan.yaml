id: qadi-khan
name:
  ar: قاضي خان
  en: Qadi Khan
  translit: Qāḍī Khān
died: 592
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - central-asia
aliases:
  known-as:
    - قاضيخان
  full:
    - الحسن بن منصور بن محمود
  kunya:
    - أبو المحاسن
  laqab:
    - فخر الدين
  nisba:
    - الأوزجندي
    - الفرغاني
    - الحنفي
ids:
  shamela: 1044
  openiti: 0592QadiKhanFarghani
  viaf: "50537147"
  tdv: kadihan
sources:
  - work: kahhala
    at: 3/297
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/280
    for:
      - died
      - school
  - work: tdv
    at: kadihan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
