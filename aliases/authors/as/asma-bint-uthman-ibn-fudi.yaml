id: asma-bint-uthman-ibn-fudi
name:
  ar: أسماء بنت عثمان بن فودي
  en: Asma bint Uthman ibn Fudi
  translit: Asmāʼ bint ʻUthmān ibn Fūdī
died: about 1280
prominence: 3
fields:
  - poet
regions:
  - west-africa
aliases:
  regional:
    - Nana Asma'u
review:
  status: model-labelled
