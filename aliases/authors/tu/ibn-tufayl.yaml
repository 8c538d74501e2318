id: ibn-tufayl
name:
  ar: ابن طفيل
  en: Ibn Tufayl
  translit: Ibn Ṭufayl
born: about 500
died: 581
prominence: 4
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
