id: shurayh-al-ruyani
name:
  ar: شريح الروياني
  en: Shurayh al-Ruyani
  translit: Shurayḥ al-Rūyānī
died: 6th century
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - شريح بن عبد الكريم بن أحمد
  kunya:
    - أبو نصر
sources:
  - work: kahhala
    at: 4/298
    for:
      - name
    says:
      died: 505
  - work: hadiyya
    at: 1/416
    for:
      - name
    says:
      died: about 550
review:
  status: model-labelled
