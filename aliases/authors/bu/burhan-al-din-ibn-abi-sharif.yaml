id: burhan-al-din-ibn-abi-sharif
name:
  ar: برهان الدين ابن أبي شريف
  en: Burhan al-Din Ibn Abi Sharif
  translit: Burhān al-Dīn Ibn Abī Sharīf
died: 923
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن أبي شريف
  full:
    - إبراهيم بن محمد بن أبي بكر
  kunya:
    - أبو إسحاق
  nisba:
    - المقدسي
ids:
  tdv: ibn-ebu-serif-burhaneddin
sources:
  - work: kahhala
    at: 1/88
    for:
      - name
  - work: hadiyya
    at: 1/25
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-serif-burhaneddin
    for:
      - name
      - died
review:
  status: model-labelled
