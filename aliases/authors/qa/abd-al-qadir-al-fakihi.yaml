id: abd-al-qadir-al-fakihi
name:
  ar: عبد القادر الفاكهي
  en: Abd al-Qadir al-Fakihi
  translit: ʻAbd al-Qādir al-Fākihī
died: 982
prominence: 1
school: shafii
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن أحمد بن علي
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 5/308
    for:
      - name
      - died
  - work: kahhala
    at: 5/283
    for:
      - name
  - work: hadiyya
    at: 1/598
    for:
      - name
      - died
review:
  status: model-labelled
