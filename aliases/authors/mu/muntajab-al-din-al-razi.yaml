id: muntajab-al-din-al-razi
name:
  ar: منتجب الدين الرازي
  en: Muntajab al-Din al-Razi
  translit: Muntajab al-Dīn al-Rāzī
died: after 585
prominence: 2
tradition: twelver
fields:
  - traditionist
  - bibliographer
regions:
  - iran
aliases:
  full:
    - علي بن عبيد الله بن الحسن
  kunya:
    - أبو الحسن
  nisba:
    - القمي
ids:
  openiti: 0575IbnBabawayhMuntajabDin
  tdv: muntecebuddin-el-kummi
sources:
  - work: kahhala
    at: 7/144
    for:
      - name
    says:
      died: 585
  - work: tdv
    at: muntecebuddin-el-kummi
    for:
      - name
  - work: openiti
    at: 0575IbnBabawayhMuntajabDin
    for:
      - name
review:
  status: model-labelled
