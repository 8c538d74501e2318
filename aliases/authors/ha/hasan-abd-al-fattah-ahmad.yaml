id: hasan-abd-al-fattah-ahmad
name:
  ar: حسن عبد الفتاح أحمد
  en: Hasan Abd al-Fattah Ahmad
prominence: 1
ids:
  shamela: 980
review:
  status: model-labelled
