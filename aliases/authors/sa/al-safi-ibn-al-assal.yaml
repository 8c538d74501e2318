id: al-safi-ibn-al-assal
name:
  ar: الصفي ابن العسال
  en: al-Safi Ibn al-Assal
died: 7th century
prominence: 2
tradition: christian
regions:
  - egypt
aliases:
  kunya:
    - أبو الفضائل
ids:
  viaf: "51708485"
review:
  status: model-labelled
