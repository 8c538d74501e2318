id: amin-al-din-al-mahalli
name:
  ar: أمين الدين المحلي
  en: Amin al-Din al-Mahalli
  translit: Amīn al-Dīn al-Maḥallī
died: 673
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن موسى
  kunya:
    - أبو بكر
  nisba:
    - الأنصاري
ids:
  openiti: 0673IbnMahalliNahwi
sources:
  - work: kahhala
    at: 11/66
    for:
      - name
      - died
  - work: hadiyya
    at: 2/132
    for:
      - name
      - died
  - work: openiti
    at: 0673IbnMahalliNahwi
    for:
      - name
      - died
review:
  status: model-labelled
