id: abu-al-barakat-ibn-kabar
name:
  ar: أبو البركات ابن كبر
  en: Abu al-Barakat Ibn Kabar
died: 724
prominence: 2
tradition: christian
regions:
  - egypt
aliases:
  laqab:
    - شمس الرئاسة
ids:
  openiti: 0724IbnKabar
review:
  status: model-labelled
