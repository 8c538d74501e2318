id: hud-ibn-muhakkam-al-hawwari
name:
  ar: هود بن محكم الهواري
  en: Hud ibn Muhakkam al-Hawwari
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
review:
  status: model-labelled
