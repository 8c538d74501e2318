id: hammad-ibn-isa-al-juhani
name:
  ar: حماد بن عيسى الجهني
  en: Hammad ibn Isa al-Juhani
  translit: Ḥammād ibn ʻĪsá al-Juhanī
died: 209 or 208
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حماد بن عيسى
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 4/73
    for:
      - name
    says:
      died: 209
  - work: hadiyya
    at: 1/334
    for:
      - name
    says:
      died: 208
review:
  status: model-labelled
