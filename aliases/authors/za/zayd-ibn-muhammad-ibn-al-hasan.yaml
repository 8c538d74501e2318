id: zayd-ibn-muhammad-ibn-al-hasan
name:
  ar: زيد بن محمد بن الحسن
  en: Zayd ibn Muhammad ibn al-Hasan
  translit: Zayd ibn Muḥammad ibn al-Ḥasan
born: 1075
died: 1123 or 1122
prominence: 1
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - زيد بن محمد بن الحسن بن القاسم
  kunya:
    - أبو محمد
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 4/191
    for:
      - name
      - born
    says:
      died: 1123
  - work: hadiyya
    at: 1/377
    for:
      - name
      - born
    says:
      died: 1122
review:
  status: model-labelled
