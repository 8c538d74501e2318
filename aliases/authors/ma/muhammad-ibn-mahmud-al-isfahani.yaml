id: muhammad-ibn-mahmud-al-isfahani
name:
  ar: محمد بن محمود الأصفهاني
  en: Muhammad ibn Mahmud al-Isfahani
  translit: Muḥammad ibn Maḥmūd al-Iṣfahānī
died: 688
prominence: 2
school: shafii
fields:
  - legal-theorist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمود بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  tdv: isfahani-muhammed-b-mahmud
sources:
  - work: tdv
    at: isfahani-muhammed-b-mahmud
    for:
      - name
      - died
review:
  status: model-labelled
