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
  tdv: ibn-akil-bahaeddin
note: Grammarian and judge of Cairo, not the Hanbali Abu al-Wafa Ibn Aqil.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
