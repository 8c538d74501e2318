id: yusuf-al-asir
name:
  ar: يوسف الأسير
  en: Yusuf al-Asir
  translit: Yūsuf al-Asīr
died: 1307
prominence: 2
school: shafii
fields:
  - jurist
  - litterateur
regions:
  - syria
aliases:
  full:
    - يوسف بن عبد القادر بن محمد
  nisba:
    - الحسيني
    - الصيداوي
sources:
  - work: kahhala
    at: 13/310
    for:
      - name
      - died
  - work: hadiyya
    at: 2/571
    for:
      - name
      - died
  - work: fihrist
    at: person_61393589
    for:
      - name
review:
  status: model-labelled
