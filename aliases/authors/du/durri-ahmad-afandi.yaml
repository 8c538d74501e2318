id: durri-ahmad-afandi
name:
  ar: دري أحمد أفندي
  en: Durri Ahmad Afandi
  translit: Durrī Aḥmad Afandī
died: 1135
prominence: 2
fields:
  - statesman
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Dürrî Ahmed Efendi
ids:
  tdv: durri-ahmed-efendi
sources:
  - work: tdv
    at: durri-ahmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
