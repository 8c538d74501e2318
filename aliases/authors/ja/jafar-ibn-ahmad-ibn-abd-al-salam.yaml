id: jafar-ibn-ahmad-ibn-abd-al-salam
name:
  ar: جعفر بن أحمد بن عبد السلام
  en: Ja'far ibn Ahmad ibn Abd al-Salam
  translit: Jaʻfar ibn Aḥmad ibn ʻAbd al-Salām
died: 573
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - theologian
  - traditionist
regions:
  - yemen
aliases:
  laqab:
    - شمس الدين
  nisba:
    - البهلولي
    - الأبناوي
ids:
  openiti: 0573QadiJacfar
  tdv: cafer-b-ahmed
sources:
  - work: kahhala
    at: 3/132
    for:
      - name
      - died
  - work: tdv
    at: cafer-b-ahmed
    for:
      - name
      - died
  - work: openiti
    at: 0573QadiJacfar
    for:
      - name
      - died
review:
  status: model-labelled
