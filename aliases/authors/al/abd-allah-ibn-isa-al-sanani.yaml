id: abd-allah-ibn-isa-al-sanani
name:
  ar: عبد الله بن عيسى الصنعاني
  en: Abd Allah ibn Isa al-San'ani
  translit: ʻAbd Allāh ibn ʻĪsá al-Ṣanʻānī
died: after 1218
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد الله بن عيسى بن محمد
sources:
  - work: kahhala
    at: 6/100
    for:
      - name
    says:
      died: alive in 1218
  - work: hadiyya
    at: 1/488
    for:
      - name
review:
  status: model-labelled
