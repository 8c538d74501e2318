id: ayyub-al-sakhtiyani
name:
  ar: أيوب السختياني
  en: Ayyub al-Sakhtiyani
  translit: Ayyūb al-Sakhtiyānī
died: 131
prominence: 3
fields:
  - traditionist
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
  - work: hadiyya
    at: 1/228
    for:
      - name
      - died
  - work: taqrib
    at: "605"
    for:
      - name
      - died
  - work: tdv
    at: eyyub-es-sahtiyani
    for:
      - name
      - died
review:
  status: model-labelled
