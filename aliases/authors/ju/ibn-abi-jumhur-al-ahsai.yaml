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
review:
  status: model-labelled
