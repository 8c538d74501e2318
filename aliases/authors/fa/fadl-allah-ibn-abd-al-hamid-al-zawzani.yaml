id: fadl-allah-ibn-abd-al-hamid-al-zawzani
name:
  ar: فضل الله بن عبد الحميد الزوزني
  en: Fadl Allah ibn Abd al-Hamid al-Zawzani
  translit: Faḍl Allāh ibn ʻAbd al-Ḥamīd al-Zawzanī
died: after 710
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - فضل الله بن عبد الحميد
sources:
  - work: kahhala
    at: 8/74
    for:
      - name
    says:
      died: alive in 710
  - work: hadiyya
    at: 1/821
    for:
      - name
review:
  status: model-labelled
