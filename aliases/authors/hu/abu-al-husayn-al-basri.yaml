id: abu-al-husayn-al-basri
name:
  ar: أبو الحسين البصري
  en: Abu al-Husayn al-Basri
  translit: Abū al-Ḥusayn al-Baṣrī
died: 436
prominence: 3
tradition: mutazili
regions:
  - iraq
teachers:
  - al-qadi-abd-al-jabbar
aliases:
  full:
    - محمد بن علي بن الطيب
  kunya:
    - أبو الحسين
  nisba:
    - البصري
    - المعتزلي
ids:
  shamela: 1696
  openiti: 0436IbnCaliBasri
  wikidata: Q4670019
  tdv: ebul-huseyin-el-basri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
