id: abu-ali-al-qali
name:
  ar: أبو علي القالي
  en: Abu Ali al-Qali
  translit: Abū ʻAlī al-Qālī
born: 280 or 288
died: 356
prominence: 3
fields:
  - philologist
regions:
  - andalus
  - iraq
teachers:
  - ibn-durayd
  - abu-bakr-ibn-al-anbari
  - al-zajjaj
aliases:
  known-as:
    - القالي
  full:
    - إسماعيل بن القاسم بن عيذون
  kunya:
    - أبو علي
  nisba:
    - القالي
    - البغدادي
ids:
  shamela: 784
  openiti: 0356AbuCaliQali
  wikidata: Q12178123
  viaf: "90043929"
  tdv: kali
sources:
  - work: kahhala
    at: 2/286
    for:
      - name
      - died
    says:
      born: 280
  - work: hadiyya
    at: 1/208
    for:
      - name
      - died
    says:
      born: 288
  - work: zirikli
    at: أبو علي القالي
    for:
      - name
      - died
    says:
      born: 288
  - work: tdv
    at: kali
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
