id: ali-al-mansuri
name:
  ar: علي المنصوري
  en: Ali al-Mansuri
died: 1134
prominence: 2
fields:
  - reciter
regions:
  - egypt
  - anatolia
aliases:
  full:
    - علي بن سليمان بن عبد الله
  nisba:
    - المنصوري
    - المصري
sources:
  - work: kahhala
    at: 7/104
    for:
      - name
      - died
review:
  status: model-labelled
