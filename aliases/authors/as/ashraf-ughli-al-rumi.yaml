id: ashraf-ughli-al-rumi
name:
  ar: أشرف أوغلي الرومي
  en: Ashraf Ughli al-Rumi
  translit: Ashraf Ūghlī al-Rūmī
died: about 874
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Eşrefoğlu Rûmî
ids:
  tdv: esrefoglu-rumi
sources:
  - work: tdv
    at: esrefoglu-rumi
    for:
      - name
review:
  status: model-labelled
