id: ibrahim-khass
name:
  ar: إبراهيم خاص
  en: Ibrahim Khass
died: 1175
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن عبد الله
  nisba:
    - القسطنطيني
    - الرومي
  regional:
    - İbrâhim Hâs
sources:
  - work: kahhala
    at: 1/54
    for:
      - name
      - died
  - work: hadiyya
    at: 1/39
    for:
      - name
      - died
review:
  status: model-labelled
