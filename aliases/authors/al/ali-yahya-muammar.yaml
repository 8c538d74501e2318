id: ali-yahya-muammar
name:
  ar: علي يحيى معمر
  en: Ali Yahya Mu'ammar
died: 1400
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
review:
  status: model-labelled
