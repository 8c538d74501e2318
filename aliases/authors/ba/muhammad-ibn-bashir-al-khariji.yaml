id: muhammad-ibn-bashir-al-khariji
name:
  ar: محمد بن بشير الخارجي
  en: Muhammad ibn Bashir al-Khariji
  translit: Muḥammad ibn Bashīr al-Khārijī
prominence: 1
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - محمد بن بشير بن عبد الله
  kunya:
    - أبو سليمان
sources:
  - work: openiti
    at: 0130IbnBashirKhariji
    for:
      - name
review:
  status: model-labelled
