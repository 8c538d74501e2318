id: fasih-ahmad-dadah
name:
  ar: فصيح أحمد دده
  en: Fasih Ahmad Dadah
  translit: Faṣīḥ Aḥmad Dadah
died: 1111
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Fasîh Ahmed Dede
ids:
  tdv: fasih-ahmed-dede
sources:
  - work: tdv
    at: fasih-ahmed-dede
    for:
      - name
      - died
review:
  status: model-labelled
