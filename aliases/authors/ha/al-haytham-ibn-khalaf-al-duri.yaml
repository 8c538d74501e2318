id: al-haytham-ibn-khalaf-al-duri
name:
  ar: الهيثم بن خلف الدوري
  en: al-Haytham ibn Khalaf al-Duri
  translit: al-Haytham ibn Khalaf al-Dūrī
died: 307
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الهيثم بن خلف
  kunya:
    - أبو محمد
ids:
  openiti: 0307IbnKhalafDuri
sources:
  - work: openiti
    at: 0307IbnKhalafDuri
    for:
      - name
      - died
review:
  status: model-labelled
