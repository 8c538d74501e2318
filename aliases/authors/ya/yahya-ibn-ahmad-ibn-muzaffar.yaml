id: yahya-ibn-ahmad-ibn-muzaffar
name:
  ar: يحيى بن أحمد بن مظفر
  en: Yahya ibn Ahmad ibn Muzaffar
died: 875
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
review:
  status: model-labelled
