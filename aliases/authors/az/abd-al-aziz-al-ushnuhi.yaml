id: abd-al-aziz-al-ushnuhi
name:
  ar: عبد العزيز الأشنهي
  en: Abd al-Aziz al-Ushnuhi
  translit: ʻAbd al-ʻAzīz al-Ushnuhī
died: 6th century
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عبد العزيز بن علي
  kunya:
    - أبو الفضل
sources:
  - work: kahhala
    at: 5/253
    for:
      - name
    says:
      died: 550
  - work: hadiyya
    at: 1/579
    for:
      - name
    says:
      died: 550
review:
  status: model-labelled
