id: abd-al-aziz-al-rahbi
name:
  ar: عبد العزيز الرحبي
  en: Abd al-Aziz al-Rahbi
  translit: ʻAbd al-ʻAzīz al-Raḥbī
died: after 1184
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن محمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/259
    for:
      - name
    says:
      died: alive in 1184
  - work: hadiyya
    at: 1/585
    for:
      - name
    says:
      died: about 1200
review:
  status: model-labelled
