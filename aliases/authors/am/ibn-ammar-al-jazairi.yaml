id: ibn-ammar-al-jazairi
name:
  ar: ابن عمار الجزائري
  en: Ibn Ammar al-Jaza'iri
  translit: Ibn ʻAmmār al-Jazāʼirī
died: about 1205
prominence: 2
fields:
  - litterateur
  - traditionist
regions:
  - maghrib
aliases:
  full:
    - أحمد بن عمار بن عبد الرحمن
  kunya:
    - أبو العباس
ids:
  tdv: ibn-ammar-el-cezairi
sources:
  - work: tdv
    at: ibn-ammar-el-cezairi
    for:
      - name
review:
  status: model-labelled
