id: abu-al-aliya-al-riyahi
name:
  ar: أبو العالية الرياحي
  en: Abu al-Aliya al-Riyahi
  translit: Abū al-ʻĀliyah al-Riyāḥī
died: 90 or 93
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - أبو العالية
  full:
    - رفيع بن مهران
ids:
  tdv: ebul-aliye-er-riyahi
review:
  status: model-labelled
