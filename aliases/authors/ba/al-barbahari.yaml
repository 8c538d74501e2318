id: al-barbahari
name:
  ar: البربهاري
  en: al-Barbahari
  translit: al-Barbahārī
died: 329
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - theologian
regions:
  - iraq
teachers:
  - abu-bakr-al-marrudhi
  - sahl-al-tustari
aliases:
  full:
    - الحسن بن علي بن خلف
  kunya:
    - أبو محمد
  nisba:
    - البربهاري
    - الحنبلي
ids:
  shamela: 1079
  openiti: 0329Barbahari
  wikidata: Q3719891
  tdv: berbehari
sources:
  - work: kahhala
    at: 3/253
    for:
      - name
      - died
      - school
  - work: zirikli
    at: البربهاري
    for:
      - name
      - died
  - work: tdv
    at: berbehari
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
