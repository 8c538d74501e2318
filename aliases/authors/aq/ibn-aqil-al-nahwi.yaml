id: ibn-aqil-al-nahwi
name:
  ar: ابن عقيل النحوي
  en: Ibn Aqil al-Nahwi
  translit: Ibn ʻAqīl al-Naḥwī
born: about 698
died: 769
prominence: 4
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
teachers:
  - abu-hayyan-al-andalusi
  - al-khatib-al-qazwini
aliases:
  known-as:
    - ابن عقيل
  full:
    - عبد الله بن عبد الرحمن بن عقيل
  kunya:
    - أبو محمد
  laqab:
    - بهاء الدين
  nisba:
    - العقيلي
    - الهمداني
    - المصري
    - الشافعي
ids:
  shamela: 350
  openiti: 0769IbnCaqilBahaDinMisri
  wikidata: Q12178189
  viaf: "25413131"
  tdv: ibn-akil-bahaeddin
note: Grammarian and judge of Cairo, not the Hanbali Abu al-Wafa Ibn Aqil.
sources:
  - work: kahhala
    at: 6/70
    for:
      - died
    says:
      born: 698
  - work: hadiyya
    at: 1/467
    for:
      - died
    says:
      born: 698
  - work: zirikli
    at: ابن عقيل
    for:
      - died
    says:
      born: 694
  - work: tdv
    at: ibn-akil-bahaeddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
