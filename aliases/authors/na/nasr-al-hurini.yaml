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
  - work: kahhala
    at: 13/93
    for:
      - name
      - died
  - work: hadiyya
    at: 2/492
    for:
      - name
      - died
  - work: tdv
    at: nasr-el-hurini
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
