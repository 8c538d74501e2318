id: al-hasan-ibn-muhammad-al-nahwi
name:
  ar: الحسن بن محمد النحوي
  en: al-Hasan ibn Muhammad al-Nahwi
died: 791
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
sources:
  - work: kahhala
    at: 3/280
    for:
      - died
      - school
review:
  status: model-labelled
