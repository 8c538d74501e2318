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
review:
  status: model-labelled
