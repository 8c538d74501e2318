id: burhan-al-sharia-al-mahbubi
name:
  ar: برهان الشريعة المحبوبي
  en: Burhan al-Shari'a al-Mahbubi
died: about 673
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  ism:
    - محمود
ids:
  viaf: "71176167"
review:
  status: model-labelled
