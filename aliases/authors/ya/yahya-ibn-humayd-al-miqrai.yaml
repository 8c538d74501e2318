id: yahya-ibn-humayd-al-miqrai
name:
  ar: يحيى بن حميد المقرائي
  en: Yahya ibn Humayd al-Miqra'i
  translit: Yaḥyá ibn Ḥumayd al-Miqrāʼī
died: 990
prominence: 1
school: zaydi
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - يحيى بن محمد بن حسن
  nisba:
    - الحارثي
    - المذحجي
sources:
  - work: kahhala
    at: 13/223
    for:
      - name
      - died
  - work: hadiyya
    at: 2/531
    for:
      - name
      - died
review:
  status: model-labelled
