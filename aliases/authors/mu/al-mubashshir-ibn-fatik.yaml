id: al-mubashshir-ibn-fatik
name:
  ar: المبشر بن فاتك
  en: al-Mubashshir ibn Fatik
died: about 500
prominence: 2
regions:
  - egypt
aliases:
  kunya:
    - أبو الوفاء
sources:
  - work: kahhala
    at: 8/175
    for:
      - name
      - died
  - work: hadiyya
    at: 2/4
    for:
      - name
    says:
      died: 480
review:
  status: model-labelled
