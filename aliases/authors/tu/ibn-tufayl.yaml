id: ibn-tufayl
name:
  ar: ابن طفيل
  en: Ibn Tufayl
  translit: Ibn Ṭufayl
born: about 500
died: 581
prominence: 4
fields:
  - philosopher
  - physician
regions:
  - andalus
  - morocco
aliases:
  full:
    - محمد بن عبد الملك بن محمد
  kunya:
    - أبو بكر
  nisba:
    - القيسي
    - الأندلسي
  exonym:
    - Abubacer
    - Ebn Tophail
    - Abentofail
ids:
  shamela: 1236
  openiti: 0581IbnTufayl
  wikidata: Q251259
  lc: n82164728
  tdv: ibn-tufeyl
note: Andalusi philosopher and physician at the Almohad court.
sources:
  - work: kahhala
    at: 10/259
    for:
      - name
      - died
  - work: hadiyya
    at: 2/100
    for:
      - name
      - died
  - work: zirikli
    at: ابن طفيل
    for:
      - name
      - died
    says:
      born: 494
  - work: tdv
    at: ibn-tufeyl
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
