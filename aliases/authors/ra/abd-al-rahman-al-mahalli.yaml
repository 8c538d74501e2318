id: abd-al-rahman-al-mahalli
name:
  ar: عبد الرحمن المحلي
  en: Abd al-Rahman al-Mahalli
  translit: ʻAbd al-Raḥmān al-Maḥallī
died: 1098
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
sources:
  - work: kahhala
    at: 5/187
    for:
      - name
      - died
  - work: hadiyya
    at: 1/550
    for:
      - name
      - died
review:
  status: model-labelled
