id: abu-al-fadl-al-baqqali
name:
  ar: أبو الفضل البقالي
  en: Abu al-Fadl al-Baqqali
  translit: Abū al-Faḍl al-Baqqālī
died: 562
prominence: 2
school: hanafi
fields:
  - exegete
  - grammarian
regions:
  - central-asia
aliases:
  full:
    - محمد بن أبي القاسم بن بابجوك
  nisba:
    - الخوارزمي
ids:
  tdv: bakkali
sources:
  - work: tdv
    at: bakkali
    for:
      - name
      - died
  - work: kahhala
    at: 11/137
    for:
      - name
    says:
      died: 523
  - work: hadiyya
    at: 2/98
    for:
      - name
    says:
      died: 576
review:
  status: model-labelled
