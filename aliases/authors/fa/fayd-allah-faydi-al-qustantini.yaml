id: fayd-allah-faydi-al-qustantini
name:
  ar: فيض الله فيضي القسطنطيني
  en: Fayd Allah Faydi al-Qustantini
died: 1284
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - فيض الله بن عبد الله
  nisba:
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 8/86
    for:
      - name
      - died
  - work: hadiyya
    at: 1/824
    for:
      - name
      - died
review:
  status: model-labelled
