id: ahmad-ibn-abd-al-aziz-al-jawhari
name:
  ar: أحمد بن عبد العزيز الجوهري
  en: Ahmad ibn Abd al-Aziz al-Jawhari
  translit: Aḥmad ibn ʻAbd al-ʻAzīz al-Jawharī
died: 323
prominence: 2
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبد العزيز
  kunya:
    - أبو بكر
ids:
  openiti: 0323IbnCabdCazizBasri
sources:
  - work: openiti
    at: 0323IbnCabdCazizBasri
    for:
      - name
      - died
review:
  status: model-labelled
