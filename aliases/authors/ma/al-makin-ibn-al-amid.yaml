id: al-makin-ibn-al-amid
name:
  ar: المكين ابن العميد
  en: al-Makin Ibn al-Amid
born: 602
died: 672
prominence: 2
tradition: christian
regions:
  - egypt
  - syria
aliases:
  full:
    - جرجس بن أبي الياسر بن أبي المكارم
  ism:
    - جرجس
  exonym:
    - Elmacin
ids:
  openiti: 0672MakinIbnCamid
  viaf: "89205828"
  tdv: mekin
sources:
  - work: kahhala
    at: 3/122
    for:
      - aliases
      - born
      - died
  - work: tdv
    at: mekin
    for:
      - died
review:
  status: model-labelled
