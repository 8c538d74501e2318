id: al-qadi-abd-al-jabbar
name:
  ar: القاضي عبد الجبار
  en: al-Qadi Abd al-Jabbar
  translit: al-Qāḍī ʻAbd al-Jabbār
born: about 325
died: 415
prominence: 4
school: shafii
tradition: mutazili
theology: mutazili
fields:
  - theologian
  - legal-theorist
regions:
  - iran
aliases:
  full:
    - عبد الجبار بن أحمد بن عبد الجبار
  kunya:
    - أبو الحسن
  nisba:
    - الهمذاني
    - الأسدآبادي
    - المعتزلي
ids:
  shamela: 1367
  openiti: 0415QadiCabdJabbar
  wikidata: Q3773706
  tdv: kadi-abdulcebbar
note: Mu'tazili theologian and chief judge of Rayy.
sources:
  - work: kahhala
    at: 5/78
    for:
      - died
  - work: hadiyya
    at: 1/498
    for:
      - name
      - died
      - school
  - work: zirikli
    at: القاضي عبد الجبار
    for:
      - name
      - died
  - work: tdv
    at: kadi-abdulcebbar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
