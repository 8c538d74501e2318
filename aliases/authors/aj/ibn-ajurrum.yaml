id: ibn-ajurrum
name:
  ar: ابن آجروم
  en: Ibn Ajurrum
  translit: Ibn Ājurrūm
born: 672
died: 723
prominence: 4
tradition: sunni
fields:
  - grammarian
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد بن داود
  kunya:
    - أبو عبد الله
  nisba:
    - الصنهاجي
    - الفاسي
ids:
  shamela: 1591
  openiti: 0723IbnAjrum
  wikidata: Q2995629
  viaf: "69100526"
  tdv: ibn-acurrum
note: Grammarian and Qur'an reader of Fez, author of the best-known primer of Arabic grammar.
sources:
  - work: kahhala
    at: 11/215
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن آجروم
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-acurrum
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
