id: abd-al-aziz-al-fishtali
name:
  ar: عبد العزيز الفشتالي
  en: Abd al-Aziz al-Fishtali
  translit: ʻAbd al-ʻAzīz al-Fishtālī
born: 956
died: 1031 or 1032
prominence: 2
fields:
  - historian
  - poet
regions:
  - morocco
aliases:
  full:
    - عبد العزيز بن محمد بن إبراهيم
  kunya:
    - أبو فارس
ids:
  tdv: fistali
sources:
  - work: kahhala
    at: 5/260
    for:
      - name
      - born
    says:
      died: 1031
  - work: hadiyya
    at: 1/584
    for:
      - name
    says:
      died: about 1037
  - work: tdv
    at: fistali
    for:
      - name
      - born
    says:
      died: 1032
review:
  status: model-labelled
