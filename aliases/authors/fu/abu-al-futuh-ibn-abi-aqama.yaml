id: abu-al-futuh-ibn-abi-aqama
name:
  ar: أبو الفتوح ابن أبي عقامة
  en: Abu al-Futuh Ibn Abi Aqama
died: 6th century
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن محمد بن علي بن عبد الله بن محمد
  nisba:
    - التغلبي
    - الربعي
    - البغدادي
    - اليمني
sources:
  - work: kahhala
    at: 6/133
    for:
      - name
      - school
    says:
      died: 650
  - work: hadiyya
    at: 1/461
    for:
      - name
      - school
    says:
      died: about 650
review:
  status: model-labelled
