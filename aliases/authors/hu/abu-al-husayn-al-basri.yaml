id: abu-al-husayn-al-basri
name:
  ar: أبو الحسين البصري
  en: Abu al-Husayn al-Basri
  translit: Abū al-Ḥusayn al-Baṣrī
died: 436
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
  - legal-theorist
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
  - work: kahhala
    at: 11/20
    for:
      - name
      - died
  - work: hadiyya
    at: 2/69
    for:
      - name
      - died
  - work: tdv
    at: ebul-huseyin-el-basri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
