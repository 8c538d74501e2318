id: muhammad-ibn-khalaf-al-ghazzi
name:
  ar: محمد بن خلف الغزي
  en: Muhammad ibn Khalaf al-Ghazzi
  translit: Muḥammad ibn Khalaf al-Ghazzī
died: 770
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن خلف بن كامل
  laqab:
    - شمس الدين
sources:
  - work: kahhala
    at: 9/285
    for:
      - name
      - died
  - work: hadiyya
    at: 2/164
    for:
      - name
      - died
review:
  status: model-labelled
