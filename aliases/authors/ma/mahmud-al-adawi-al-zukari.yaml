id: mahmud-al-adawi-al-zukari
name:
  ar: محمود العدوي الزوكاري
  en: Mahmud al-Adawi al-Zukari
died: 1032
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمود بن محمد بن محمد بن موسى بن عيسى
  laqab:
    - نور الدين
  nisba:
    - العدوي
    - الصالحي
sources:
  - work: kahhala
    at: 12/199
    for:
      - name
      - died
      - school
review:
  status: model-labelled
