id: abd-al-aziz-al-hawwari
name:
  ar: عبد العزيز الهواري
  en: Abd al-Aziz al-Hawwari
died: about 745
prominence: 2
fields:
  - mathematician
regions:
  - morocco
aliases:
  full:
    - عبد العزيز بن علي بن داود
  nisba:
    - الهواري
    - المغربي
sources:
  - work: kahhala
    at: 5/253
    for:
      - name
    says:
      died: 745
  - work: hadiyya
    at: 1/582
    for:
      - name
      - died
review:
  status: model-labelled
