id: abd-allah-ibn-ahmad
name:
  ar: عبد الله بن أحمد بن حنبل
  en: Abd Allah ibn Ahmad ibn Hanbal
  translit: ʻAbd Allāh ibn Aḥmad ibn Ḥanbal
born: 213
died: 290
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - iraq
teachers:
  - ahmad-ibn-hanbal
  - yahya-ibn-main
  - ibn-abi-shayba
aliases:
  known-as:
    - عبد الله بن أحمد
    - عبد الله بن الإمام أحمد
  full:
    - عبد الله بن أحمد بن محمد بن حنبل
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الشيباني
    - البغدادي
ids:
  shamela: 309
  openiti: 0290IbnAhmadIbnHanbal
  wikidata: Q12223448
  tdv: abdullah-b-ahmed-b-hanbel
sources:
  - work: kahhala
    at: 6/29
    for:
      - name
      - born
    says:
      died: 288
  - work: hadiyya
    at: 1/442
    for:
      - name
      - died
  - work: zirikli
    at: عبد الله بن أحمد
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3205"
    for:
      - name
      - died
  - work: tdv
    at: abdullah-b-ahmed-b-hanbel
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
