id: abu-al-suud
name:
  ar: أبو السعود العمادي
  en: Abu al-Su'ud al-Imadi
died: 982
prominence: 4
aliases:
  known-as:
    - أبو السعود
    - أبو السعود أفندي
  full:
    - محمد بن محمد بن مصطفى
  kunya:
    - أبو السعود
  nisba:
    - العمادي
    - الحنفي
  regional:
    - Ebussuud
    - Ebussuud Efendi
ids:
  shamela: 110
  openiti: 0982IbnMuhammadAbuSucud
  wikidata: Q4892993
review:
  status: model-labelled
