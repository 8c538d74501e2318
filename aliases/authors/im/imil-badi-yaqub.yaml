id: imil-badi-yaqub
name:
  ar: إميل بديع يعقوب
  en: Imil Badi Ya'qub
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - إميل يعقوب
ids:
  shamela: 2673
review:
  status: model-labelled
