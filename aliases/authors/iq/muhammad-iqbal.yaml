id: muhammad-iqbal
name:
  ar: محمد إقبال
  en: Muhammad Iqbal
  translit: Muḥammad Iqbāl
born: 1294
died: 1357
prominence: 5
fields:
  - poet
  - philosopher
regions:
  - south-asia
aliases:
  known-as:
    - علامة إقبال
    - إقبال اللاهوري
    - شاعر مشرق
  full:
    - محمد إقبال بن نور محمد
  nisba:
    - اللاهوري
ids:
  lc: n79110521
  tdv: ikbal-muhammed
note: Poet and philosopher of Lahore who wrote in Urdu, Persian and English.
sources:
  - work: tdv
    at: ikbal-muhammed
    for:
      - name
review:
  status: model-labelled
