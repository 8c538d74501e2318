id: al-mubashshir-ibn-fatik
name:
  ar: المبشر بن فاتك
  en: al-Mubashshir ibn Fatik
prominence: 2
regions:
  - egypt
aliases:
  kunya:
    - أبو الوفاء
review:
  status: model-labelled
