id: nasr-hamid-abu-zayd
name:
  ar: نصر حامد أبو زيد
  en: Nasr Hamid Abu Zayd
  translit: Naṣr Ḥāmid Abū Zayd
died: 1431
prominence: 3
fields:
  - thinker
regions:
  - egypt
  - europe
review:
  status: model-labelled
