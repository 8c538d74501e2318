id: ahmad-ibn-harb-al-naysaburi
name:
  ar: أحمد بن حرب النيسابوري
  en: Ahmad ibn Harb al-Naysaburi
  translit: Aḥmad ibn Ḥarb al-Naysābūrī
died: 234
prominence: 2
fields:
  - ascetic
regions:
  - khurasan
aliases:
  full:
    - أحمد بن حرب
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 1/188
    for:
      - name
      - died
  - work: hadiyya
    at: 1/47
    for:
      - name
      - died
review:
  status: model-labelled
