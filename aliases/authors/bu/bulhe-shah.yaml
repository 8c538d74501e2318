id: bulhe-shah
name:
  ar: بلهي شاه
  en: Bulhe Shah
  translit: Bulhe Shāh
died: about 1171
prominence: 3
fields:
  - poet
  - sufi
regions:
  - south-asia
aliases:
  regional:
    - Bulleh Shah
review:
  status: model-labelled
