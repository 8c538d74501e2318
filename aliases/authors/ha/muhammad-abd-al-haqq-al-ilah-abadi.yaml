id: muhammad-abd-al-haqq-al-ilah-abadi
name:
  ar: محمد عبد الحق الإله آبادي
  en: Muhammad Abd al-Haqq al-Ilah Abadi
  translit: Muḥammad ʻAbd al-Ḥaqq al-Ilāh Ābādī
born: 1252
died: 1333
prominence: 1
school: hanafi
regions:
  - hijaz
aliases:
  nisba:
    - الهندي
    - المكي
sources:
  - work: kahhala
    at: 10/129
    for:
      - name
      - born
      - died
review:
  status: model-labelled
