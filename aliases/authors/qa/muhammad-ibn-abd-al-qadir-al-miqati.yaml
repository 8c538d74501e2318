id: muhammad-ibn-abd-al-qadir-al-miqati
name:
  ar: محمد بن عبد القادر الميقاتي
  en: Muhammad ibn Abd al-Qadir al-Miqati
  translit: Muḥammad ibn ʻAbd al-Qādir al-Mīqātī
born: 1245
died: 1301
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 10/184
    for:
      - name
      - born
      - died
review:
  status: model-labelled
