id: musa-ibn-al-abbas-al-juwayni
name:
  ar: موسى بن العباس الجويني
  en: Musa ibn al-Abbas al-Juwayni
  translit: Mūsá ibn al-ʻAbbās al-Juwaynī
died: 323
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - موسى بن العباس بن محمد
  kunya:
    - أبو عمران
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 13/41
    for:
      - name
      - died
  - work: hadiyya
    at: 2/478
    for:
      - name
      - died
review:
  status: model-labelled
