id: katibi-al-turshizi
name:
  ar: كاتبي الترشيزي
  en: Katibi al-Turshizi
died: 838 or 839
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن عبد الله
ids:
  viaf: "51467595"
sources:
  - work: hadiyya
    at: 2/190
    says:
      died: 839
review:
  status: model-labelled
