id: al-hajj-al-shutaybi
name:
  ar: الحاج الشطيبي
  en: al-Hajj al-Shutaybi
  translit: al-Ḥājj al-Shuṭaybī
died: 963
prominence: 2
fields:
  - sufi
  - exegete
regions:
  - morocco
aliases:
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - البرجي
ids:
  tdv: sutaybi
sources:
  - work: kahhala
    at: 10/295
    for:
      - name
      - died
  - work: tdv
    at: sutaybi
    for:
      - name
      - died
review:
  status: model-labelled
