id: ahmad-ibn-isa-ibn-zayd
name:
  ar: أحمد بن عيسى بن زيد
  en: Ahmad ibn Isa ibn Zayd
died: 247
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - iraq
ids:
  openiti: 0247AhmadIbnCisa
review:
  status: model-labelled
