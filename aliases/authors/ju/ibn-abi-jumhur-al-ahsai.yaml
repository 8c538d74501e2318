id: ibn-abi-jumhur-al-ahsai
name:
  ar: ابن أبي جمهور الأحسائي
  en: Ibn Abi Jumhur al-Ahsa'i
died: after 901
prominence: 2
tradition: twelver
regions:
  - eastern-arabia
aliases:
  full:
    - محمد بن علي بن إبراهيم
ids:
  openiti: 0910IbnAbiJumhurAhsai
  tdv: ibn-ebu-cumhur
sources:
  - work: kahhala
    at: 10/299
    says:
      died: 878
  - work: hadiyya
    at: 2/207
    for:
      - name
    says:
      died: after 878
  - work: tdv
    at: ibn-ebu-cumhur
    for:
      - name
review:
  status: model-labelled
