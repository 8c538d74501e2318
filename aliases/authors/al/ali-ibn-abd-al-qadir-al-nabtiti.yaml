id: ali-ibn-abd-al-qadir-al-nabtiti
name:
  ar: علي بن عبد القادر النبتيتي
  en: Ali ibn Abd al-Qadir al-Nabtiti
  translit: ʻAlī ibn ʻAbd al-Qādir al-Nabtītī
died: about 1060
prominence: 1
school: hanafi
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - علي بن عبد القادر
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/126
    for:
      - name
    says:
      died: 1060
  - work: hadiyya
    at: 1/757
    for:
      - name
    says:
      died: 1061
review:
  status: model-labelled
