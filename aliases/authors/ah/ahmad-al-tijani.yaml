id: ahmad-al-tijani
name:
  ar: أحمد التجاني
  en: Ahmad al-Tijani
  translit: Aḥmad al-Tijānī
born: 1150
died: 1230
prominence: 4
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - maghrib
aliases:
  known-as:
    - التجاني
    - أحمد التيجاني
  full:
    - أحمد بن محمد بن المختار
  kunya:
    - أبو العباس
  nisba:
    - التجاني
    - التيجاني
ids:
  tdv: ticani-ahmed-b-muhammed
note: Algerian-born Sufi master who settled in Fez, founder of the Tijani order.
sources:
  - work: kahhala
    at: 2/143
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/183
    for:
      - name
      - died
    says:
      born: 1151
  - work: tdv
    at: ticani-ahmed-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
