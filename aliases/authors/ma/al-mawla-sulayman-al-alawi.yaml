id: al-mawla-sulayman-al-alawi
name:
  ar: المولى سليمان العلوي
  en: al-Mawla Sulayman al-Alawi
  translit: al-Mawlá Sulaymān al-ʻAlawī
died: 1238
prominence: 2
fields:
  - statesman
regions:
  - morocco
aliases:
  full:
    - سليمان بن محمد بن عبد الله
  kunya:
    - أبو الربيع
ids:
  tdv: mevlay-suleyman
sources:
  - work: kahhala
    at: 4/275
    for:
      - name
      - died
  - work: tdv
    at: mevlay-suleyman
    for:
      - name
      - died
review:
  status: model-labelled
