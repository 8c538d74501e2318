id: nasr-al-hurini
name:
  ar: نصر الهوريني
  en: Nasr al-Hurini
died: 1291
prominence: 2
regions:
  - egypt
aliases:
  kunya:
    - أبو الوفاء
  nisba:
    - الوفائي
    - الهوريني
ids:
  shamela: 2578
  openiti: 1291IbnShaykhNasrAzhariHurini
  viaf: "3019156012405849700009"
  lc: nr90013986
  tdv: nasr-el-hurini
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
