id: aq-shams-al-din
name:
  ar: آق شمس الدين
  en: Aq Shams al-Din
  translit: Āq Shams al-Dīn
died: 863
prominence: 2
fields:
  - sufi
  - physician
regions:
  - anatolia
aliases:
  regional:
    - Akşemseddin
ids:
  tdv: aksemseddin
sources:
  - work: tdv
    at: aksemseddin
    for:
      - name
      - died
review:
  status: model-labelled
