id: al-husayn-ibn-idris-al-harawi
name:
  ar: الحسين بن إدريس الهروي
  en: al-Husayn ibn Idris al-Harawi
  translit: al-Ḥusayn ibn Idrīs al-Harawī
died: 301
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  known-as:
    - ابن خرم
  full:
    - الحسين بن إدريس بن المبارك
  kunya:
    - أبو علي
  nisba:
    - الأنصاري
ids:
  openiti: 0301IbnIdrisAnsari
  tdv: ibn-hurrem
sources:
  - work: kahhala
    at: 3/205
    for:
      - name
      - died
  - work: hadiyya
    at: 1/304
    for:
      - name
      - died
  - work: openiti
    at: 0301IbnIdrisAnsari
    for:
      - name
      - died
  - work: tdv
    at: ibn-hurrem
    for:
      - name
      - died
review:
  status: model-labelled
