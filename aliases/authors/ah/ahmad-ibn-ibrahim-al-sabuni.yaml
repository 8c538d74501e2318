id: ahmad-ibn-ibrahim-al-sabuni
name:
  ar: أحمد بن إبراهيم الصابوني
  en: Ahmad ibn Ibrahim al-Sabuni
  translit: Aḥmad ibn Ibrāhīm al-Ṣābūnī
born: 1291
died: 1334
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - أحمد بن إبراهيم
ids:
  openiti: 1334AhmadIbnIbrahimSabuni
sources:
  - work: kahhala
    at: 1/141
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1334AhmadIbnIbrahimSabuni
    for:
      - name
      - died
review:
  status: model-labelled
