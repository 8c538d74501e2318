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
sources:
  - work: kahhala
    at: 13/184
    for:
      - name
      - died
  - work: hadiyya
    at: 2/528
    for:
      - name
      - died
review:
  status: model-labelled
