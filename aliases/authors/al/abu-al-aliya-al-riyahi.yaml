id: abu-al-aliya-al-riyahi
name:
  ar: أبو العالية الرياحي
  en: Abu al-Aliya al-Riyahi
  translit: Abū al-ʻĀliyah al-Riyāḥī
died: 90 or 93
prominence: 3
fields:
  - exegete
  - reciter
regions:
  - iraq
aliases:
  known-as:
    - أبو العالية
  full:
    - رفيع بن مهران
ids:
  tdv: ebul-aliye-er-riyahi
sources:
  - work: taqrib
    at: "1953"
    for:
      - name
  - work: tdv
    at: ebul-aliye-er-riyahi
    for:
      - name
    says:
      died: 90
review:
  status: model-labelled
