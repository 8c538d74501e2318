id: tifli-ahmad-chalabi
name:
  ar: طفلي أحمد چلبي
  en: Tifli Ahmad Chalabi
  translit: Ṭiflī Aḥmad Chalabī
died: 1070
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Tıflî Ahmed Çelebi
ids:
  tdv: tifli-ahmed-celebi
sources:
  - work: tdv
    at: tifli-ahmed-celebi
    for:
      - name
      - died
review:
  status: model-labelled
