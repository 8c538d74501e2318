id: abd-al-qadir-kadak-zadah
name:
  ar: عبد القادر كدك زاده
  en: Abd al-Qadir Kadak Zadah
  translit: ʻAbd al-Qādir Kadak Zādah
died: 1187 or 1189
prominence: 2
school: hanafi
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن خليل بن عبد الله
  nisba:
    - المدني
  regional:
    - Gedikzâde Abdülkadir
ids:
  tdv: gedikzade-abdulkadir
sources:
  - work: kahhala
    at: 5/287
    for:
      - name
    says:
      died: 1189
  - work: hadiyya
    at: 1/604
    for:
      - name
    says:
      died: 1189
  - work: tdv
    at: gedikzade-abdulkadir
    for:
      - name
    says:
      died: 1187
review:
  status: model-labelled
