id: ayyub-al-sakhtiyani
name:
  ar: أيوب السختياني
  en: Ayyub al-Sakhtiyani
  translit: Ayyūb al-Sakhtiyānī
died: 131
prominence: 3
regions:
  - iraq
aliases:
  full:
    - أيوب بن كيسان
  kunya:
    - أبو بكر
ids:
  tdv: eyyub-es-sahtiyani
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
