id: yuhanna-al-dhahabi-al-fam
name:
  ar: يوحنا الذهبي الفم
  en: Yuhanna al-Dhahabi al-Fam
died: about 221 BH
prominence: 2
tradition: christian
regions:
  - syria
  - anatolia
aliases:
  exonym:
    - John Chrysostom
ids:
  viaf: "297475745"
review:
  status: model-labelled
