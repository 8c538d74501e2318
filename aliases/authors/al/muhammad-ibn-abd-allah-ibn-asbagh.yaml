id: muhammad-ibn-abd-allah-ibn-asbagh
name:
  ar: محمد بن عبد الله بن أصبغ
  en: Muhammad ibn Abd Allah ibn Asbagh
died: about 800
prominence: 1
aliases:
  kunya:
    - أبو بكر
  nisba:
    - الهراوي
sources:
  - work: kahhala
    at: 10/201
    for:
      - name
    says:
      died: 800
  - work: hadiyya
    at: 2/176
    for:
      - name
      - died
review:
  status: model-labelled
