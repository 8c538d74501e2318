id: muhammad-husayn-burhan-al-tabrizi
name:
  ar: محمد حسين برهان التبريزي
  en: Muhammad Husayn Burhan al-Tabrizi
died: after 1062
prominence: 2
regions:
  - south-asia
aliases:
  full:
    - محمد حسين بن خلف
ids:
  viaf: "60511096"
review:
  status: model-labelled
