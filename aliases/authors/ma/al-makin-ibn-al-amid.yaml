id: al-makin-ibn-al-amid
name:
  ar: المكين ابن العميد
  en: al-Makin Ibn al-Amid
died: 672
prominence: 2
tradition: christian
regions:
  - egypt
  - syria
aliases:
  ism:
    - جرجس
  exonym:
    - Elmacin
ids:
  openiti: 0672MakinIbnCamid
  viaf: "89205828"
  tdv: mekin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
