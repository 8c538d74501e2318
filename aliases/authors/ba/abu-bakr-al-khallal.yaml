id: abu-bakr-al-khallal
name:
  ar: أبو بكر الخلال
  en: Abu Bakr al-Khallal
  translit: Abū Bakr al-Khallāl
born: about 234
died: 311
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
  - traditionist
regions:
  - iraq
teachers:
  - abu-bakr-al-marrudhi
  - abd-allah-ibn-ahmad
  - abu-dawud
aliases:
  known-as:
    - الخلال
  full:
    - أحمد بن محمد بن هارون بن يزيد
  kunya:
    - أبو بكر
  nisba:
    - الخلال
    - البغدادي
    - الحنبلي
ids:
  shamela: 284
  openiti: 0311AbuBakrKhallal
  wikidata: Q12177861
  tdv: hallal-ebu-bekir
sources:
  - work: kahhala
    at: 2/166
    for:
      - name
      - died
    says:
      born: 234
  - work: hadiyya
    at: 1/57
    for:
      - name
      - died
      - school
  - work: zirikli
    at: الخلال
    for:
      - name
      - died
  - work: tdv
    at: hallal-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
