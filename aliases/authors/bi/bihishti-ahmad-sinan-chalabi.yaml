id: bihishti-ahmad-sinan-chalabi
name:
  ar: بهشتي أحمد سنان چلبي
  en: Bihishti Ahmad Sinan Chalabi
  translit: Bihishtī Aḥmad Sinān Chalabī
died: about 917
prominence: 2
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Bihiştî Ahmed Sinan Çelebi
ids:
  tdv: bihisti-ahmed-sinan-celebi
sources:
  - work: tdv
    at: bihisti-ahmed-sinan-celebi
    for:
      - name
review:
  status: model-labelled
