id: muhammad-al-amin-al-shinqiti
name:
  ar: محمد الأمين الشنقيطي
  en: Muhammad al-Amin al-Shinqiti
  translit: Muḥammad al-Amīn al-Shinqīṭī
born: about 1325
died: 1393
prominence: 4
school: maliki
tradition: sunni
fields:
  - exegete
  - jurist
regions:
  - west-africa
  - hijaz
aliases:
  known-as:
    - الشنقيطي
    - الأمين الشنقيطي
  full:
    - محمد الأمين بن محمد المختار بن عبد القادر
  nisba:
    - الشنقيطي
    - الجكني
ids:
  shamela: 114
  openiti: 1393MuhammadAminShanqiti
  tdv: sinkiti-muhammed-emin
note: Mauritanian exegete and legal theorist who taught in Medina and Riyadh.
sources:
  - work: tdv
    at: sinkiti-muhammed-emin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
