id: ibn-waki-al-tinnisi
name:
  ar: ابن وكيع التنيسي
  en: Ibn Waki al-Tinnisi
died: 393
prominence: 2
regions:
  - egypt
aliases:
  full:
    - الحسن بن علي بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - التنيسي
    - الضبي
ids:
  shamela: 875
  openiti: 0393IbnWakicTinnisi
  tdv: ibn-veki
sources:
  - work: kahhala
    at: 3/248
    for:
      - name
      - died
  - work: hadiyya
    at: 1/273
    for:
      - name
      - died
  - work: tdv
    at: ibn-veki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
