id: abd-al-hayy-al-kattani
name:
  ar: عبد الحي الكتاني
  en: Abd al-Hayy al-Kattani
  translit: ʻAbd al-Ḥayy al-Kattānī
born: about 1302
died: 1382
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - morocco
teachers:
  - muhammad-ibn-jafar-al-kattani
aliases:
  known-as:
    - الكتاني
  full:
    - محمد عبد الحي بن عبد الكبير بن محمد
  nisba:
    - الكتاني
    - الحسني
    - الإدريسي
    - الفاسي
    - المغربي
ids:
  shamela: 327
  openiti: 1382Kattani
  tdv: kettani-muhammed-abdulhay
sources:
  - work: tdv
    at: kettani-muhammed-abdulhay
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
