id: ahmad-ibn-ibrahim-al-naysaburi
name:
  ar: أحمد بن إبراهيم النيسابوري
  en: Ahmad ibn Ibrahim al-Naysaburi
  translit: Aḥmad ibn Ibrāhīm al-Naysābūrī
prominence: 2
tradition: ismaili
fields:
  - theologian
aliases:
  full:
    - أحمد بن إبراهيم
sources:
  - work: openiti
    at: 0386AhmadIbnIbrahimNaysaburi
    for:
      - name
review:
  status: model-labelled
