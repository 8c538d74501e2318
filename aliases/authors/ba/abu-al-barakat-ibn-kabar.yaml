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
sources:
  - work: kahhala
    at: 3/41
    for:
      - name
    says:
      died: 764
review:
  status: model-labelled
