id: yasin-al-ulaymi
name:
  ar: ياسين العليمي
  en: Yasin al-Ulaymi
  translit: Yāsīn al-ʻUlaymī
died: 1061
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - ياسين بن زين الدين
  nisba:
    - الحمصي
sources:
  - work: kahhala
    at: 13/177
    for:
      - name
      - died
  - work: hadiyya
    at: 2/512
    for:
      - name
      - died
  - work: fihrist
    at: person_111662054
    for:
      - name
review:
  status: model-labelled
